setImmediate(() => {
  console.log('a');
  setImmediate(() => console.log('b'));
  clearImmediate(c);
});
const c = setImmediate(() => console.log('c'));
setImmediate(() => console.log('d'));
