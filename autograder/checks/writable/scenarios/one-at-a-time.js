const { Writable } = require('stream');
const sink = new Writable({
  write(chunk, _encoding, done) {
    console.log(`sink has ${chunk}`);
    setImmediate(done);
  },
});
for (const word of ['one', 'two', 'three']) {
  sink.write(word, () => console.log(word, 'is written'));
}
console.log('script done');
