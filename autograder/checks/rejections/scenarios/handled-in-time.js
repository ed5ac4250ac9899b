process.on('unhandledRejection', (why) => console.log('unhandled:', why));
process.on('rejectionHandled', () => console.log('handled late'));
Promise.reject('first');
const second = Promise.reject('second');
Promise.reject('third');
process.nextTick(() => second.catch((why) => console.log('caught:', why)));
