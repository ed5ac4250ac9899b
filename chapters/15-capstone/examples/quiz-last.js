require('../../14-network/examples/pair.js')((near, far) => {
  far.on('close', () => console.log('close'));
  far.on('data', () => {
    far.destroy();
    setTimeout(() => console.log('timer'), 50);
    setImmediate(() => console.log('immediate'));
    Promise.resolve().then(() => console.log('promise'));
    process.nextTick(() => console.log('tick'));
    console.log('data');
  });
  near.end('hello');
});
