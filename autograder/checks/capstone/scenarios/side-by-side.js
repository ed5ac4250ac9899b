const { collect, fileOf, serve } = require('../download.js');
const files = [fileOf(900000), fileOf(200000), fileOf(200000)];
let count = 0;
const connect = serve((socket) => files[count++].stream().pipe(socket));
const [deaf, second, third] = [connect(), connect(), connect()];
const check = (client, i) => new Promise((resolve) => {
  collect(client, (got) => resolve(got.equals(files[i].bytes)));
});
Promise.all([check(second, 1), check(third, 2)]).then(async (both) => {
  console.log('the two that read, intact:', ...both);
  console.log('the one that waited, intact:', await check(deaf, 0));
});
