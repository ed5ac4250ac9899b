'use strict';
// Answers each client's first chunk: "file SIZE" with that many zeroes, "stream
// SIZE" with the same by way of JavaScript, and anything else with itself.

const fs = require('fs');
const { PassThrough, pipeline } = require('stream');

function answer(socket, request) {
  const [kind, size] = `${request}`.split(' ');
  if (size === undefined) {
    socket.end(request);
    return;
  }
  const file = fs.createReadStream('/dev/zero', { end: size - 1 });
  const between = kind === 'stream' ? [new PassThrough()] : [];
  pipeline(file, ...between, socket, () => {});
}

const server = require('net').createServer((socket) => {
  socket.on('error', () => {}).once('data', (text) => answer(socket, text));
});
server.listen(0, '127.0.0.1', 2048, () => {
  console.log(`:${server.address().port}`);
});
