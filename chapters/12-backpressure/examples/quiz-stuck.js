const { PassThrough, Readable } = require('stream');

const source = Readable.from(Array(100).fill('x'.repeat(100)));
source.on('end', () => console.log('all sent'));
source.pipe(new PassThrough({ highWaterMark: 300 }));
process.on('exit', (code) => console.log('exit', code));
