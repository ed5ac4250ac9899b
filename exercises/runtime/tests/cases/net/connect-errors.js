// A connection that cannot be made is an error event, and then a close.
const net = require('net');
const watch = (socket, next) => socket
  .on('error', (e) => console.log(e.message.replace(/:\d+$/, ':PORT'), e.code, e.syscall, e.address))
  .on('close', (hadError) => { console.log('close', hadError, socket.readyState); next(); });
// The port of a connected client is ours, and nothing listens on it.
const server = net.createServer((s) => {
  server.close();
  const refused = watch(net.connect(s.remotePort, '127.0.0.1'), () => watch(net.connect('/no/such/socket'), () => s.end()));
  console.log(refused.readyState, refused.pending);
  refused.write('x', (e) => console.log('write', e.code));
}).listen(0, '127.0.0.1', () => net.connect(server.address().port, '127.0.0.1'));
