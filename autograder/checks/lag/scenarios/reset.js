const monitor = require('perf_hooks').monitorEventLoopDelay({ resolution: 10 });
monitor.enable();
setTimeout(() => monitor.reset(), 36);
setTimeout(() => console.log('samples just after reset:', monitor.count), 38);
setTimeout(() => console.log('samples one beat later:', monitor.count), 43);
setTimeout(() => console.log('samples two beats later:', monitor.count), 53);
