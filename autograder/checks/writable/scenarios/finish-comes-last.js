const { Writable } = require('stream');
const sink = new Writable({
  write: (_chunk, _encoding, done) => setImmediate(done),
});
sink._final = (done) => {
  console.log('_final');
  setImmediate(done);
};
sink.on('finish', () => console.log('finish'));
sink.on('close', () => console.log('close'));
sink.write('one', () => console.log('one is written'));
sink.end(() => console.log('callback of end()'));
