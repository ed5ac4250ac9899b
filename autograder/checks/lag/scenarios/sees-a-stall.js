const monitor = require('perf_hooks').monitorEventLoopDelay({ resolution: 10 });
const ms = (ns) => Math.round(ns / 1e6);
monitor.enable();
setTimeout(() => {
  for (const end = Date.now() + 40; Date.now() < end; );
}, 33);
setTimeout(() => {
  console.log('samples', monitor.count, 'mean', ms(monitor.mean));
  console.log('min', ms(monitor.min), 'max', ms(monitor.max));
  console.log('median', ms(monitor.percentile(50)));
}, 98);
