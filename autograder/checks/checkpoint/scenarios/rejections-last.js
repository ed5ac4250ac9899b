process.on('unhandledRejection', (why) => console.log('unhandled:', why));
const rescued = Promise.reject('rescued just in time');
Promise.reject('never handled');
queueMicrotask(() => {
  process.nextTick(() => rescued.catch((why) => console.log(why)));
});
