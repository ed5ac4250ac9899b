const net = require('net');
const path = `\0closing-${process.pid}`;

const server = net.createServer((socket) => {
  socket.on('close', () => console.log('socket close'));
  server.on('close', () => console.log('server close'));
  socket.destroy();
  server.close();
  setImmediate(() => console.log('immediate'));
  console.log('destroyed:', socket.destroyed);
});
server.listen(path);
net.connect(path);
