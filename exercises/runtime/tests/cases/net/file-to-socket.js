// A file piped to a socket behaves the same, whatever the program does half-way.
const fs = require('fs');
const { collect, connectedPair, fileOf } = require('../../../../../autograder/checks/capstone/download.js');
const { bytes, stream } = fileOf(1500000);
const tries = {
  header(file, socket) { socket.write('head'); file.pipe(socket); return Buffer.concat([Buffer.from('head'), bytes]); },
  trailer(file, socket) { file.on('end', () => socket.end('tail')).pipe(socket, { end: false }); return Buffer.concat([bytes, Buffer.from('tail')]); },
  repiped(file, socket, client) { file.pipe(socket); client.once('data', () => { file.unpipe(socket); setImmediate(() => file.pipe(socket)); }); return bytes; },
  hex(file, socket) { file.setEncoding('hex').pipe(socket); return Buffer.from(bytes.toString('hex')); },
  folder(file, socket) { file.destroy(); fs.createReadStream('/').on('error', (e) => socket.end(e.message)).pipe(socket); return Buffer.from('EISDIR: illegal operation on a directory, read'); },
};
(async () => {
  for (const [name, start] of Object.entries(tries)) {
    await new Promise((resolve) => connectedPair((socket, client) => {
      const file = stream();
      const wanted = start(file, socket, client);
      collect(client, (got) => resolve(console.log(name, got.equals(wanted), file.bytesRead, socket.bytesWritten)));
    }));
  }
  connectedPair((socket, client) => {
    const file = stream().on('close', () => { console.log('closed, though the client is deaf'); socket.destroy(); });
    file.pipe(socket);
    client.once('readable', () => file.destroy());
  });
})();
