const net = require('net');
const path = `\0half-open-${process.pid}`;

const server = net.createServer({ allowHalfOpen: true }, (socket) => {
  socket.resume().on('end', () => {
    console.log('server: the question has ended');
    setTimeout(() => socket.end(`${socket.bytesRead} bytes`), 10);
    server.close();
  });
});
server.listen(path);

const client = net.connect(path).end('how long is this?');
client.on('finish', () => console.log('client: finish'));
client.on('data', (answer) => console.log(`client: ${answer}`));
client.on('end', () => console.log('client: end'));
client.on('close', () => console.log('client: close'));
