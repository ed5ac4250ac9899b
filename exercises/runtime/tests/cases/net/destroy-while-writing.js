// Writes that are waiting when a socket is destroyed still call back.
const { connectedPair } = require('../../../../../autograder/checks/sockets');
connectedPair((server) => {
  console.log(server.write(Buffer.alloc(4e6), (e) => console.log('first', e?.code)));
  server.write('x', (e) => console.log('second', e?.code));
  server.on('close', (hadError) => console.log('close', hadError));
  server.on('error', (e) => console.log('error', e.code));
  setImmediate(() => server.destroy());
});
