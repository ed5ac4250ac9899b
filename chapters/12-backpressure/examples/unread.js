const { Transform } = require('stream');

const shout = new Transform({
  highWaterMark: 4,
  transform(chunk, encoding, done) {
    console.log(`transform ${chunk}`);
    done(null, String(chunk).toUpperCase());
  },
});

for (const chunk of ['ab', 'cd', 'ef']) shout.write(chunk);
setImmediate(() => {
  console.log('a reader arrives');
  console.log(`it gets ${shout.read(4)}`);
});
