'use strict';
// For scenarios that send a file to a client.

const fs = require('fs');
const { connectedPair, serve } = require('../sockets.js');

// Makes a file that lasts until the program ends.
function fileOf(size) {
  const name = `loopbook-${require('crypto').randomUUID()}`;
  const path = `${require('os').tmpdir()}/${name}`;
  const bytes = Buffer.alloc(size, name);
  fs.writeFileSync(path, bytes);
  process.on('exit', () => fs.unlinkSync(path));
  return { bytes, stream: () => fs.createReadStream(path) };
}

// Reads `socket` to its end, and calls back with all of the bytes.
function collect(socket, callback) {
  const chunks = [];
  socket.on('data', (chunk) => chunks.push(chunk));
  socket.on('end', () => callback(Buffer.concat(chunks)));
}

module.exports = { collect, connectedPair, fileOf, serve };
