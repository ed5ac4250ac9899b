const { monitorEventLoopDelay } = require('perf_hooks');
const quick = monitorEventLoopDelay({ resolution: 4 });
const slow = monitorEventLoopDelay({ resolution: 15 });
quick.enable();
slow.enable();
setTimeout(() => {
  console.log('quick:', quick.count, 'of', Math.round(quick.mean / 1e6), 'ms');
  console.log('slow:', slow.count, 'of', Math.round(slow.mean / 1e6), 'ms');
}, 50);
