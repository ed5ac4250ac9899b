const { Readable } = require('stream');
const source = new Readable({ read() {} });
source.push('first');
source.push('second');
source.on('data', (chunk) => console.log(`data ${chunk}`));
source.once('data', () => source.push('third'));
