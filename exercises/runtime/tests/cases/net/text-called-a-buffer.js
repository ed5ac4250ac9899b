// A socket refuses a string whose encoding claims that it is a buffer.
const net = require('net');
const server = net.createServer().listen(0, '127.0.0.1', () => {
  const socket = net.connect(server.address().port, '127.0.0.1', () => {
    try {
      socket.write('text', 'buffer');
    } catch (error) {
      console.log(error.name, error.code);
    }
    socket.destroy();
    server.close();
  });
});
