setImmediate(() => {
  setImmediate(() => console.log('C'));
  console.log('A');
});
setImmediate(() => console.log('B'));
