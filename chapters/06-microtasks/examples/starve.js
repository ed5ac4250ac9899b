let isReady = false;
setTimeout(() => (isReady = true), 1);

(async () => {
  const end = Date.now() + 50;
  while (!isReady && Date.now() < end) await null;
  console.log(isReady ? 'ready' : 'gave up after 50 ms');
})();
