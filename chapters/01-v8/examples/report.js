Error.stackTraceLimit = 1; // Leave out the runtime's own frames.
const prices = [3, 4];
const total = prices.sum();
console.log(total);
