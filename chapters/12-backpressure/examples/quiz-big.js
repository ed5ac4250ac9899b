const { Readable, Writable } = require('stream');

const stuck = new Writable({ highWaterMark: 10, write() {} });
Readable.from(['x'.repeat(9), 'x'.repeat(500), 'x']).pipe(stuck);
setImmediate(() => console.log(stuck.writableLength));
