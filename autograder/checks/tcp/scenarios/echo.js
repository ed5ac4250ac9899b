const { serve } = require('../../sockets');
const connect = serve((socket) => socket.pipe(socket));
const client = connect();
client.write('hello', () => console.log('written'));
client.on('data', (bytes) => {
  console.log(`echo: ${bytes}`);
  client.end();
});
for (const event of ['connect', 'finish', 'end', 'close']) {
  client.on(event, () => console.log(event));
}
