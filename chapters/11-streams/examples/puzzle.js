const { Readable } = require('stream');

const source = new Readable({ read() {} });
source.on('end', () => console.log('end'));
source.push('hello');
source.push(null); // There is no more.

setTimeout(() => {
  console.log('a second later');
  source.on('data', (chunk) => console.log(`data ${chunk}`));
  console.log('listening');
}, 1000);
