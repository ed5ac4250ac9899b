const start = Date.now();
setTimeout(() => console.log('timer'), 500);
setImmediate(() => {
  setImmediate(() => {
    const slept = Date.now() - start >= 500;
    console.log(slept ? 'immediate, 500 ms late' : 'immediate, at once');
  });
});
