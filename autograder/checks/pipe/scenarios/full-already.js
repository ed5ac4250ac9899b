const { Readable, Writable } = require('stream');
const slow = new Writable({ highWaterMark: 4, write(chunk, _, done) {
  setImmediate(() => {
    console.log(`writing ${chunk}, bytes buffered:`, slow.writableLength);
    done();
  });
} });
slow.write('head');
Readable.from(['body']).pipe(slow);
