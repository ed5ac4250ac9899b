const { Writable } = require('stream');

const sink = new Writable({
  highWaterMark: 1,
  write: (_chunk, _encoding, done) => done(),
});
Promise.resolve().then(() => console.log('promise'));
console.log(sink.write('hello', () => console.log('written')));
