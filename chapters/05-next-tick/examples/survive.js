process.on('uncaughtException', (error) => console.log('heard', error.message));

setImmediate(() => {
  process.nextTick(() => {
    throw new Error('boom');
  });
  process.nextTick(() => console.log('second tick'));
});
setImmediate(() => console.log('second immediate'));
setImmediate(() => console.log('third immediate'));
