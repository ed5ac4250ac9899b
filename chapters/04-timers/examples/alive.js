const began = Date.now();
const say = (what) => console.log(`${Date.now() - began} ms: ${what}`);

setTimeout(say, 2000, 'timeout');
const interval = setInterval(() => {
  say('interval');
  if (Date.now() - began >= 9000) clearInterval(interval);
}, 3000);
