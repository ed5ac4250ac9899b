process.on('unhandledRejection', (why) => console.log('unhandled:', why));
process.on('rejectionHandled', () => console.log('handled after all'));

const a = Promise.reject('A');
const b = Promise.reject('B');
process.nextTick(() => a.catch((why) => console.log('caught', why)));
setImmediate(() => b.catch((why) => console.log('caught', why)));
