// Past maxConnections a client is dropped; a paused one is not read from.
const net = require('net');
const path = `\0loopbook-${require('crypto').randomUUID()}`;
let first;
const server = net.createServer({ pauseOnConnect: true }, (s) => { first = s; }).listen(path);
server.maxConnections = 1;
server.on('drop', () => console.log('drop'));
net.connect(path).end('kept');
net.connect(path).on('close', () => {
  console.log('second closed; read so far', first.bytesRead);
  first.on('data', (d) => console.log(`${d}`)).resume();
  server.close(() => console.log('server closed'));
});
