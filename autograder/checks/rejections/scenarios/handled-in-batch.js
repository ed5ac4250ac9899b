process.on('unhandledRejection', (why) => {
  console.log('unhandled:', why);
  if (why === 'first') second.catch(() => console.log('caught: second'));
});
process.on('rejectionHandled', () => console.log('handled late'));
Promise.reject('first');
const second = Promise.reject('second');
