const { monitorEventLoopDelay } = require('perf_hooks');
const monitor = monitorEventLoopDelay({ resolution: 10 });
const ms = (ns) => `${Math.round(ns / 1e6)} ms`;
monitor.enable();

setTimeout(() => {
  for (const end = Date.now() + 200; Date.now() < end; );
}, 505);

setTimeout(() => {
  console.log('samples', monitor.count);
  console.log('median ', ms(monitor.percentile(50)));
  console.log('mean   ', ms(monitor.mean));
  console.log('max    ', ms(monitor.max));
}, 1000);
