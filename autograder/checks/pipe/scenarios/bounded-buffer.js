const { Readable, Writable } = require('stream');
let most = 0, total = 0;
const slow = new Writable({ highWaterMark: 300, write(chunk, _, done) {
  total += chunk.length;
  setImmediate(() => { most = Math.max(most, slow.writableLength); done(); });
} });
Readable.from(Array(50).fill('x'.repeat(100))).pipe(slow);
process.on('exit', () => {
  console.log('most bytes buffered:', most);
  console.log('bytes delivered:', total);
});
