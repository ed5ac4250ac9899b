let isReady = false;
setImmediate(() => {
  isReady = true;
  console.log('callback: ready now');
});

const deadline = Date.now() + 1000;
while (!isReady && Date.now() < deadline); // Give it a whole second.
console.log('script: is it ready?', isReady);
