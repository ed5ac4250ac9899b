Promise.reject(new Error('boom'));
process.nextTick(() => console.log('tick'));
setImmediate(() => console.log('the program should have ended by now'));
