const path = `\0pipelined-${process.pid}`;
const server = require('http').createServer((request, response) => {
  console.log('request', request.url);
  response.on('finish', () => console.log('finish', request.url));
  if (request.url === '/slow') setTimeout(() => response.end(), 100);
  else response.end(() => server.close());
});
server.listen(path);

const client = require('net').connect(path).resume();
client.write('GET /slow HTTP/1.1\r\nHost: a\r\n\r\n');
client.write('GET /quick HTTP/1.1\r\nHost: a\r\nConnection: close\r\n\r\n');
