process.on('uncaughtException', () => console.log('caught'));
setImmediate(() => {
  process.nextTick(() => console.log('tick from the thrower'));
  throw new Error('boom');
});
setImmediate(() => console.log('second immediate'));
setImmediate(() => console.log('third immediate'));
