idle((handle) => {
  console.log('idle sets an unreferenced timer');
  timer(0, () => console.log('timer, in the same turn')).unref();
  handle.close(() => console.log('closed'));
});
