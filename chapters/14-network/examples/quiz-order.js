require('./pair.js')((near, far) => {
  near.on('close', () => console.log('near'));
  far.on('close', () => console.log('far'));
  near.destroy();
  far.destroy();
  setImmediate(() => console.log('immediate'));
});
