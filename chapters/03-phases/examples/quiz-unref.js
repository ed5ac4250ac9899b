const start = Date.now();
setTimeout(() => console.log('timer'), 200);
setTimeout(() => {
  setImmediate(() => {
    console.log(Date.now() - start < 100 ? 'prompt' : 'late');
  }).unref();
}, 10);
