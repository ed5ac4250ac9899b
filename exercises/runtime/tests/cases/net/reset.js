// A reset is an error at the other end, and no "end".
const net = require('net');
const server = net.createServer((s) => {
  s.on('end', () => console.log('end')).on('error', (e) => console.log(e.message));
  s.on('close', (hadError) => { console.log('close', hadError); server.close(); });
  s.write('hello');
}).listen(0, '127.0.0.1', () => {
  const c = net.connect(server.address().port, '127.0.0.1').on('data', () => c.resetAndDestroy());
});
