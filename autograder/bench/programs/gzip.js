// Streams that many megabytes of text through gzip and back.
const { Readable } = require('stream');
const zlib = require('zlib');
const text = Array.from({ length: 20000 }, (_, i) => (i * i) % 99991).join(' ');
const chunk = Buffer.from(text).subarray(0, 65536);
let bytes = 0;
Readable.from(Array(Number(process.argv[2]) * 16).fill(chunk))
  .pipe(zlib.createGzip())
  .pipe(zlib.createGunzip())
  .on('data', (data) => {
    bytes += data.length;
  })
  .on('end', () => console.log(bytes));
