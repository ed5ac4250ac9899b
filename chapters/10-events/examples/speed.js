const EventEmitter = require('events');

function nanosecondsPerEmit(listeners) {
  const e = new EventEmitter();
  for (let i = 0; i < listeners; i++) e.on('x', () => {});
  const start = performance.now();
  for (let i = 0; i < 200_000; i++) e.emit('x', i);
  return (performance.now() - start) * 5;
}

for (const listeners of [0, 1, 5]) {
  const runs = Array.from({ length: 7 }, () => nanosecondsPerEmit(listeners));
  console.log(`  ${listeners} listening: ${Math.min(...runs).toFixed(0)} ns`);
}
