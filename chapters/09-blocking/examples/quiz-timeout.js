const timeout = new Promise((resolve) => setTimeout(resolve, 10, 'timed out'));
const work = (async () => {
  for (const end = Date.now() + 100; Date.now() < end; ) await null;
  return 'finished';
})();
Promise.race([timeout, work]).then(console.log);
