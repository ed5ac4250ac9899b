// Calls back with the two ends of a new connection.
const net = require('net');

module.exports = (callback) => {
  const path = `\0pair-${process.pid}`;
  const server = net.createServer((far) => {
    server.close();
    setImmediate(callback, near, far);
  });
  server.listen(path);
  const near = net.connect(path);
};
