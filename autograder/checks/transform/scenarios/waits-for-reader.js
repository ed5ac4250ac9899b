const { Transform } = require('stream');
const shout = new Transform({
  highWaterMark: 1,
  transform(chunk, _, done) { console.log(`transform ${chunk}`); done(null, `${chunk}!`); },
});
shout.write('one');
shout.write('two');
setImmediate(() => shout.on('data', (chunk) => console.log(`data ${chunk}`)));
setImmediate(() => console.log('reader arrived'));
