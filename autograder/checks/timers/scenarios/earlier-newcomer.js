const began = Date.now();
const say = (what) =>
  console.log(`${what} at ${Math.round((Date.now() - began) / 1000)} s`);
setTimeout(() => {
  say('5 s timer');
  setImmediate(() => setTimeout(say, 2000, 'set when none was left'));
}, 5000);
setTimeout(say, 1000, '1 s timer');
setTimeout(say, 3000, '3 s timer');
