const { Readable } = require('stream');
const words = ['hello'];
const source = new Readable({
  read() {
    if (words.length > 0) this.push(words.shift());
  },
});
console.log(`read() gives ${source.read()}`);
