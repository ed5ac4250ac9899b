const path = `\0two-ends-${process.pid}`;
const server = require('http').createServer((request, response) => {
  request.resume().on('end', () => response.end());
});
server.listen(path);

const client = require('net').connect(path);
client.write('POST / HTTP/1.1\r\nHost: a\r\n');
client.write('Content-Length: 37\r\nTransfer-Encoding: chunked\r\n\r\n');
client.write('0\r\n\r\nGET /admin HTTP/1.1\r\nHost: a\r\n\r\n');
client.on('data', (bytes) => console.log(`${bytes}`.split('\r\n')[0]));
client.on('end', () => {
  console.log('the server has hung up');
  server.close();
});
