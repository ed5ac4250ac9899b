const { Writable } = require('stream');
const sink = new Writable({
  highWaterMark: 1,
  write: (_chunk, _encoding, done) => setImmediate(done),
});
sink.on('drain', () => console.log('drain'));
sink.once('drain', () => console.log('second write:', sink.write('b')));
console.log('first write:', sink.write('a'));
