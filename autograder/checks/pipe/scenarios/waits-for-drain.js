const { Readable, Writable } = require('stream');
const source = Readable.from(['one', 'two']);
const sink = new Writable({
  highWaterMark: 1,
  write(chunk, _, done) { console.log(`sink has ${chunk}`); setImmediate(done); },
});
source.on('pause', () => console.log('source paused'));
sink.on('finish', () => console.log('finish'));
source.pipe(sink);
