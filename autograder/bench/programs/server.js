// Answers every request with a short text, and prints its port.
const server = require('http').createServer((_, response) => {
  response.setHeader('Content-Type', 'text/plain');
  response.end('hello\n');
});
server.listen(0, '127.0.0.1', () => console.log(`${server.address().port}`));
