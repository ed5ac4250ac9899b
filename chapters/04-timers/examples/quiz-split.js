setTimeout(() => {
  console.log('first');
  setImmediate(() => console.log('immediate'));
}, 5);
setTimeout(() => console.log('second'), 5);
