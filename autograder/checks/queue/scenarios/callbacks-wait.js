setImmediate(() => {
  console.log('queued first');
  setImmediate(() => console.log('queued third'));
});
setImmediate(() => console.log('queued second'));
console.log('end of script');
