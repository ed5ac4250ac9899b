const { Writable } = require('stream');

const step = (name, done) => {
  console.log(name);
  setImmediate(done);
};
const sink = new Writable({
  write: (chunk, _encoding, done) => step(`_write ${chunk}`, done),
  final: (done) => step('_final', done),
});
sink.on('finish', () => console.log('finish'));
sink.on('close', () => console.log('close'));

sink.write('one');
sink.end('two', () => console.log('callback of end()'));
console.log('end() has returned');
