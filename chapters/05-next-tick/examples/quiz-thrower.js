process.on('uncaughtException', () => console.log('heard'));
setImmediate(() => {
  process.nextTick(() => console.log('tick from A'));
  throw new Error('boom');
});
setImmediate(() => {
  process.nextTick(() => console.log('tick from B'));
  console.log('B');
});
