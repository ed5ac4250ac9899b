const { Writable } = require('stream');

const sink = new Writable({
  highWaterMark: 4,
  write(chunk, _encoding, done) {
    console.log(`sink has ${chunk}`);
    setTimeout(done, 10);
  },
});
sink.on('drain', () => console.log('drain'));

for (const chunk of ['aa', 'bb', 'cc']) {
  const room = sink.write(chunk, () => console.log(`${chunk} is written`));
  console.log(`write(${chunk}) returned ${room}`);
}
