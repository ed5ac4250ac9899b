require('./pair.js')((near, far) => {
  near.write('x', () => console.log('small write done'));
  process.nextTick(() => console.log('tick'));
  near.end(Buffer.alloc(20e6), () => console.log('large write done'));
  setTimeout(() => {
    console.log('a second later, the peer starts to read');
    far.resume();
  }, 1000);
});
