const { Readable, Writable } = require('stream');
const source = Readable.from(Array(12).fill('x'.repeat(100)));
const paces = { quick: process.nextTick, slow: setImmediate };
for (const [name, later] of Object.entries(paces)) {
  let most = 0;
  const out = new Writable({ highWaterMark: 100, write(chunk, _, done) {
    later(() => { most = Math.max(most, out.writableLength); done(); });
  } });
  out.on('finish', () => console.log(name, 'buffered at most', most));
  source.pipe(out);
}
