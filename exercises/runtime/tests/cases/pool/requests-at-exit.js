// Requests made by an exit listener never call back.
const fs = require('fs'), crypto = require('crypto');
process.on('exit', () => {
  fs.stat(__filename, () => console.log('stat'));
  fs.readFile(__filename, () => console.log('readFile'));
  for (let i = 0; i < 6; i++) crypto.pbkdf2('a', 'b', 1, 8, 'sha1', () => console.log('hash'));
  require('zlib').gzip('a', () => console.log('gzip'));
  console.log('exit');
});
