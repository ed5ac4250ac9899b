process.nextTick(() => console.log('tick from the script'));
setImmediate(() => {
  Promise.resolve().then(() => console.log('promise from the immediate'));
});
setImmediate(() => console.log('second immediate'));
