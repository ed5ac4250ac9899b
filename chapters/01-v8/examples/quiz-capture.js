process.setUncaughtExceptionCaptureCallback((error) => {
  console.log('captured', error.message);
  process.setUncaughtExceptionCaptureCallback(null);
});
setImmediate(() => { throw new Error('one'); });
setImmediate(() => { throw new Error('two'); });
setImmediate(() => console.log('three'));
