const net = require('net');
const path = `\0puzzle-${process.pid}`;
net.createServer((socket) => socket.pipe(socket)).listen(path);

let hashes = 0;
for (let i = 0; i < 4; i++) {
  require('crypto').pbkdf2('secret', 'salt', 200000, 32, 'sha256', () => {
    if (++hashes === 1) console.log('first hash');
  });
}
require('fs').stat(__filename, () => {
  console.log('stat');
  process.exit();
});

for (let i = 0; i < 100; i++) net.connect(path);
net.connect(path).end('hello').on('data', () => console.log('echo'));
