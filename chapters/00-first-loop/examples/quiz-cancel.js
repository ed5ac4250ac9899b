const first = setImmediate(() => {
  console.log('first');
  clearImmediate(second);
});
const second = setImmediate(() => console.log('second'));
setImmediate(() => {
  clearImmediate(first);
  console.log('third');
});
