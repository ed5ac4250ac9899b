// Adds that many listeners, emits once, and removes them, newest first.
const emitter = new (require('events'))().setMaxListeners(0);
let calls = 0;
const listeners = Array.from({ length: +process.argv[2] }, () => () => calls++);
for (const listener of listeners) emitter.on('event', listener);
emitter.emit('event');
for (const listener of listeners.reverse()) emitter.off('event', listener);
console.log(calls);
