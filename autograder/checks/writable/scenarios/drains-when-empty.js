const { Writable } = require('stream');
const sink = new Writable({
  highWaterMark: 3,
  write: (_chunk, _encoding, done) => setImmediate(done),
});
sink.on('drain', () => console.log('drain at length', sink.writableLength));
for (const chunk of ['a', 'b', 'c']) {
  sink.write(chunk, () => {
    console.log(chunk, 'is written; length', sink.writableLength);
  });
}
