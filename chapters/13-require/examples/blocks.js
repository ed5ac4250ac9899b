setTimeout(() => console.log('timer'), 1);
process.nextTick(() => console.log('tick'));
require('./slow.js');
console.log('require has returned');
