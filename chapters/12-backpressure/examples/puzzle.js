const { Readable, Writable } = require('stream');

const source = Readable.from(Array(1000).fill('x'.repeat(100)));
const slow = new Writable({
  highWaterMark: 300,
  write: (chunk, encoding, done) => setImmediate(done),
});

source.on('data', (chunk) => slow.write(chunk));
source.on('end', () => console.log('bytes waiting:', slow.writableLength));
