const net = require('node:net');

const server = net.createServer((socket) => {
  setTimeout(() => console.log('timer'), 1);
  socket.destroy().on('close', () => console.log('socket closed'));
  server.close(() => console.log('server closed'));
  setImmediate(() => console.log('immediate'));
  const end = Date.now() + 3;
  while (Date.now() < end);
});
server.listen(0, '127.0.0.1', () => {
  net.connect(server.address().port, '127.0.0.1');
});
