const { PassThrough } = require('stream');

const [first, last] = [new PassThrough(), new PassThrough()];
process.on('uncaughtException', () => console.log('uncaught'));
first.pipe(last).on('error', () => console.log('handled'));
first.destroy(new Error('boom'));
setImmediate(() => console.log('last has ended?', last.writableEnded));
