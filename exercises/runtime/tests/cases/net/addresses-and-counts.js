// Each end knows both addresses, and counts its bytes even after it has closed.
const net = require('net');
const server = net.createServer((s) => {
  console.log(s.remoteAddress, s.remoteFamily, s.localPort === server.address().port, s.server === server);
  s.setEncoding('utf8').on('data', (text) => s.end(text.toUpperCase()));
  server.getConnections((e, count) => console.log('connections', count));
}).listen(0, '127.0.0.1', () => {
  console.log(Object.keys(server.address()), server.listening);
  const c = net.connect({ port: server.address().port, host: 'localhost', family: 4, noDelay: true, keepAlive: true });
  c.on('lookup', (...args) => console.log('lookup', ...args));
  c.cork();
  for (let i = 0; i < 100; i++) c.write(i % 2 ? 'é' : Buffer.from('a'));
  c.write('');
  c.write('6869', 'hex');
  c.uncork();
  c.on('data', (d) => console.log(`${d}`.slice(-6)));
  c.on('close', () => { console.log(c.bytesWritten, c.bytesRead, c.address()); server.close(); console.log(server.address()); });
});
