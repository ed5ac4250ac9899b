const { Writable } = require('stream');

function send(name, isPolite) {
  const sink = new Writable({
    highWaterMark: 4096,
    write: (_chunk, _encoding, done) => setImmediate(done),
  });
  let left = 100;
  let peak = 0;
  (function produce() {
    while (left-- > 0) {
      const room = sink.write(Buffer.alloc(1024));
      peak = Math.max(peak, sink.writableLength);
      if (!room && isPolite) return sink.once('drain', produce);
    }
    sink.end(() => console.log(`${name}: at most ${peak} bytes waited`));
  })();
}

send('ignores false', false);
send('waits for drain', true);
