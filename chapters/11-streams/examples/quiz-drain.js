const { Writable } = require('stream');

const sink = new Writable({
  highWaterMark: 1,
  write: (_chunk, _encoding, done) => setImmediate(done),
});
sink.on('drain', () => console.log('drain'));
sink.on('finish', () => console.log('finish'));

console.log(sink.write('hello'));
sink.end();
