const socket = new (require('stream').PassThrough)();
const server = require('http').createServer(async (request) => {
  console.log('body:', (await request.toArray()).join(''));
  console.log('trailer:', request.trailers.sum);
});
server.on('clientError', () => console.log('refused'));
server.emit('connection', socket);
const head = 'POST / HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked\r\n\r\n';
const body = '3\r\none\r\n4\r\n two\r\n0\r\nSum: 7\r\n\r\n';
for (const byte of head + body) socket.emit('data', Buffer.from(byte));
