const socket = new (require('stream').PassThrough)();
const server = require('http').createServer((request) => {
  console.log(request.method, request.url, 'for', request.headers.host);
});
server.on('clientError', () => console.log('refused'));
server.emit('connection', socket);
const pieces = ['GET /one HT', 'TP/1.1\r\nHost: a\r', '\n\r\nPUT /t'];
pieces.push('wo HTTP/1.1\r\nHost:  b \r\n\r\n', 'no such thing\r\n');
for (const piece of pieces) socket.emit('data', Buffer.from(piece));
