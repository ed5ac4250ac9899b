// Pipes numbers between two streams that do no work of their own.
const { Readable, Writable } = require('stream');
let left = Number(process.argv[2]);
let sum = 0;
const source = new Readable({
  objectMode: true,
  read() {
    this.push(left > 0 ? left-- : null);
  },
});
const sink = new Writable({
  objectMode: true,
  write(number, _, done) {
    sum += number;
    done();
  },
});
source.pipe(sink).on('finish', () => console.log(sum));
