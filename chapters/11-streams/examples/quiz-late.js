const { Readable } = require('stream');

const source = new Readable({ read() {} });
source.push('one');
source.resume();

setImmediate(() => {
  source.on('data', (chunk) => console.log(`data ${chunk}`));
  source.push('two');
  console.log('pushed');
});
