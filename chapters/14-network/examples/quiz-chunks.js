require('./pair.js')((near, far) => {
  far.on('data', (bytes) => console.log(`data: ${bytes}`));
  near.write('one');
  near.write('two');
  setTimeout(() => near.end('three'), 10);
});
