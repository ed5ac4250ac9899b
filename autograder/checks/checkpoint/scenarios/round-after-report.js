process.on('unhandledRejection', (why) => {
  console.log('unhandled:', why);
  queueMicrotask(() => console.log('microtask from the listener'));
});
setImmediate(() => Promise.reject('boom'));
setImmediate(() => console.log('second immediate'));
