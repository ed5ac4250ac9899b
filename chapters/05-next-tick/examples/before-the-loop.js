// Node sets loopStart when the loop begins. Until then it is -1.
const hasBegun = () => performance.nodeTiming.loopStart !== -1;

process.nextTick(() => console.log('tick: loop has begun?', hasBegun()));
setImmediate(() => console.log('immediate: loop has begun?', hasBegun()));
