setImmediate(() => console.log('unreferenced, in a turn')).unref();
setImmediate(() => {
  console.log('referenced');
  setImmediate(() => console.log('unreferenced, alone')).unref();
});
