process.on('uncaughtException', () => console.log('caught'));
setImmediate(() => {
  process.nextTick(() => {
    process.nextTick(() => console.log('tick from the thrower'));
    throw new Error('boom');
  });
  process.nextTick(() => console.log('tick behind the thrower'));
});
setImmediate(() => console.log('second immediate'));
