const monitor = require('perf_hooks').monitorEventLoopDelay({ resolution: 10 });
const show = (when) =>
  console.log(when, monitor.count, 'max', Math.round(monitor.max / 1e6));
monitor.enable();
setTimeout(() => monitor.disable(), 35);
setTimeout(() => show('samples while disabled:'), 65);
setTimeout(() => monitor.enable(), 75);
setTimeout(() => show('samples after the pause:'), 99);
