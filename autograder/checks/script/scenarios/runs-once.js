globalThis.runs = (globalThis.runs ?? 0) + 1;
console.log('hello from run', globalThis.runs);
setImmediate(() => console.log('runs in all:', globalThis.runs));
