setImmediate(() => {
  console.log('first clears second');
  clearImmediate(second);
});
const second = setImmediate(() => console.log('second'));
setImmediate(() => console.log('third'));
