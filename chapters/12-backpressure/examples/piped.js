const { Readable, Writable } = require('stream');

const source = Readable.from(['a', 'b', 'c', 'd', 'e']);
const slow = new Writable({
  highWaterMark: 2,
  write(chunk, encoding, done) {
    console.log(`  sink takes ${chunk}`);
    setImmediate(done);
  },
});

source.on('pause', () => console.log('pause, with', slow.writableLength));
slow.on('drain', () => console.log('drain'));
slow.on('finish', () => console.log('finish'));
source.pipe(slow);
