const { Readable } = require('stream');
const source = new Readable({ read() {} });
source.once('end', () => console.log('end'));
source.push(null);
setImmediate(() => {
  console.log('a consumer arrives');
  source.resume();
});
