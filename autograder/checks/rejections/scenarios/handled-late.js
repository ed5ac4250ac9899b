process.on('unhandledRejection', (why) => console.log('unhandled:', why));
process.on('rejectionHandled', (which) => {
  console.log('handled late:', which === promise ? 'boom' : 'something else');
});
const promise = Promise.reject('boom');
setImmediate(() => promise.catch((why) => console.log('caught:', why)));
