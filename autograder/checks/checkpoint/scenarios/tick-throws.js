process.on('uncaughtException', () => console.log('caught'));
setImmediate(() => {
  process.nextTick(() => {
    throw new Error('boom');
  });
  process.nextTick(() => console.log('tick behind the thrower'));
  Promise.resolve().then(() => console.log('promise'));
});
setImmediate(() => console.log('second immediate'));
setImmediate(() => console.log('third immediate'));
