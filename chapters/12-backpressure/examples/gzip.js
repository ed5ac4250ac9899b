const { Readable, pipeline } = require('stream');
const zlib = require('zlib');

const lines = Readable.from(Array(1000).fill('all work and no play\n'));
const gzip = zlib.createGzip();
const gunzip = zlib.createGunzip();

let packed = 0;
let unpacked = 0;
pipeline(lines, gzip, gunzip, (error) => {
  if (error) throw error;
});
gzip.on('data', (chunk) => (packed += chunk.length));
gunzip.on('data', (chunk) => (unpacked += chunk.length));
gunzip.on('end', () => {
  console.log(unpacked, 'bytes came back');
  console.log('under 2% of that in between?', packed < unpacked / 50);
});
