process.on('unhandledRejection', (why, promise) => {
  console.log('unhandled:', why);
  promise.catch(() => console.log('caught:', why));
});
process.on('rejectionHandled', () => console.log('handled late'));
Promise.reject('boom');
