const monitor = require('perf_hooks').monitorEventLoopDelay({ resolution: 10 });
monitor.enable();
for (const end = Date.now() + 200; Date.now() < end; );
setTimeout(() => console.log('max', Math.round(monitor.max / 1e6), 'ms'), 55);
