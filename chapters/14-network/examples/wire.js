const path = `\0wire-${process.pid}`;
const server = require('http').createServer((request, response) => {
  response.sendDate = false;
  if (request.url === '/pieces') response.write('Hello, ');
  response.end('world');
});
server.listen(path);

const client = require('net').connect(path);
client.write('GET /whole HTTP/1.1\r\nHost: a\r\n\r\n');
client.write('GET /pieces HTTP/1.1\r\nHost: a\r\nConnection: close\r\n\r\n');
client.toArray().then((chunks) => {
  console.log(chunks.join('').replaceAll('\r\n', '\\r\\n\n'));
  server.close();
});
