const { Readable } = require('stream');
const source = new Readable({
  highWaterMark: 3,
  read() {
    console.log('_read, with', this.readableLength, 'buffered');
    this.push('x');
  },
});
source.push('x');
setImmediate(() => console.log(`read(1) gives ${source.read(1)}`));
