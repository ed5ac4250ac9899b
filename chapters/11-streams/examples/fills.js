const { Readable } = require('stream');

const source = new Readable({
  highWaterMark: 5,
  read() {
    const more = this.push('ab');
    console.log(`pushed: ${this.readableLength} buffered, more? ${more}`);
  },
});
source.read(0); // Takes nothing, but starts the source.

setImmediate(() => console.log(`took ${source.read(3)}`));
