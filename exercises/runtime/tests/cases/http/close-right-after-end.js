// A server that closes just after its last answer does not keep that connection alive.
const http = require('http');
const server = http.createServer((request, response) => {
  request.resume().on('end', () => {
    response.end('bye');
    server.close(() => seen.push('closed'));
  });
});
const seen = [];
server.keepAliveTimeout = 0;
server.listen(0, '127.0.0.1', () => {
  const options = { host: '127.0.0.1', port: server.address().port, method: 'PUT' };
  http.request(options, (response) => response.on('data', (body) => seen.push(`${body}`))).end('hi');
});
process.on('exit', () => console.log(seen.sort()));
