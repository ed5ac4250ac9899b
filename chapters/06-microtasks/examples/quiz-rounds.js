queueMicrotask(() => {
  console.log('A');
  process.nextTick(() => console.log('B'));
  queueMicrotask(() => console.log('C'));
});
process.nextTick(() => {
  console.log('D');
  queueMicrotask(() => console.log('E'));
  process.nextTick(() => console.log('F'));
});
