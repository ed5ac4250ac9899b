setImmediate(() => {
  console.log('A');
  process.nextTick(() => clearImmediate(b));
});
const b = setImmediate(() => console.log('B'));
setImmediate(() => console.log('C'));
