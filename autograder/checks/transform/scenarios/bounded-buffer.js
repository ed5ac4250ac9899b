const { PassThrough, Readable, Writable } = require('stream');
const middle = new PassThrough({ highWaterMark: 300 });
let most = 0, total = 0;
const slow = new Writable({ highWaterMark: 100, write(chunk, _, done) {
  total += chunk.length;
  setImmediate(() => { most = Math.max(most, middle.readableLength); done(); });
} });
Readable.from(Array(50).fill('x'.repeat(100))).pipe(middle).pipe(slow);
process.on('exit', () => {
  console.log('most bytes of output buffered:', most);
  console.log('bytes delivered:', total);
});
