check(() => console.log('last check')).unref();
const middle = check(() => console.log('middle check')).unref();
check((handle) => {
  console.log('first check stops middle and itself');
  middle.stop();
  handle.stop();
  check(() => console.log('newcomer')).unref();
  idle((next) => next.stop()); // For one more turn.
}).unref();
idle((handle) => handle.stop());
