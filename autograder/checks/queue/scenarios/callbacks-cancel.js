setImmediate(() => {
  console.log('first, which cancels the third');
  clearImmediate(third);
});
const second = setImmediate(() => console.log('second'));
const third = setImmediate(() => console.log('third'));
setImmediate(() => console.log('fourth'));
clearImmediate(second);
console.log('the script cancels the second');
