const began = Date.now();
const say = (what) => console.log(`${what} at ${Date.now() - began} ms`);
let round = 0;
const timeout = setTimeout(() => {
  say(`round ${++round}`);
  if (round < 3) timeout.refresh();
  if (round === 2) setTimeout(() => say('set after the refresh'), 10);
}, 10);
setTimeout(() => timeout.refresh(), 6);
