const set = process.setUncaughtExceptionCaptureCallback;
set((thrown) => console.log('captured', thrown));
setImmediate(() => { throw 'one'; });
setImmediate(() => { throw 'two'; });
setImmediate(() => set(null));
setImmediate(() => { throw 'three, which ends the program'; });
