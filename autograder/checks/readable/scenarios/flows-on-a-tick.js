const { Readable } = require('stream');
const source = new Readable({ read() {} });
source.push('one');
source.push('two');
source.on('data', (chunk) => console.log(`data ${chunk}`));
source.on('resume', () => console.log('resume'));
console.log('script done');
