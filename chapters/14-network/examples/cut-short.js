const http = require('http');
const socketPath = `\0cut-short-${process.pid}`;
const server = http.createServer((request, response) => {
  response.write('half of', () => response.destroy());
  server.close();
});
server.listen(socketPath);

const request = http.get({ socketPath }, (response) => {
  response.on('data', (bytes) => console.log(`data: ${bytes}`));
  response.on('end', () => console.log('end'));
  response.on('error', (error) => console.log('response error:', error.code));
});
request.on('error', (error) => console.log('request error:', error.code));
