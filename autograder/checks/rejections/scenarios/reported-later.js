process.on('unhandledRejection', (why) => console.log('unhandled:', why));
Promise.reject('first');
Promise.reject('second');
setImmediate(() => console.log('immediate'));
console.log('end of script');
