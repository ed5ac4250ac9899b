process.nextTick(() => console.log('first tick'));
process.nextTick(() => console.log('second tick'));
process.nextTick(() => console.log('third tick'));
console.log('end of script');
