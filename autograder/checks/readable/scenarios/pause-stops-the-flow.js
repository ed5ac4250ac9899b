const { Readable } = require('stream');
const source = new Readable({ read() {} });
source.push('one');
source.push('two');
source.on('data', (chunk) => console.log(`data ${chunk}`));
source.once('data', () => source.pause());
setImmediate(() => {
  console.log('resuming');
  source.resume();
});
