require('./pair.js')((near, far) => {
  far.on('end', () => console.log('end'));
  near.end('goodbye');
  setTimeout(() => {
    console.log('bytes read:', far.bytesRead);
    far.resume();
  }, 10);
});
