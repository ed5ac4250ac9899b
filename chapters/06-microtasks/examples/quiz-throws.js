process.on('uncaughtException', (what) => console.log('exception:', what));
process.on('unhandledRejection', (what) => console.log('rejection:', what));

Promise.resolve().then(() => {
  throw 'from then';
});
queueMicrotask(() => {
  throw 'from queueMicrotask';
});
queueMicrotask(() => console.log('last microtask'));
