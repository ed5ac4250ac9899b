const { Writable } = require('stream');
const sink = new Writable({
  write(chunk, _, done) { console.log(`sink has ${chunk}`); setImmediate(done); },
});
sink.write('one', () => console.log('one written'));
sink.end('two');
sink.on('finish', () => console.log('finish'));
console.log('script done');
