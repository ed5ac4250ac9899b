const began = Date.now();
const say = (what) => console.log(`${Date.now() - began} ms: ${what}`);

let round = 0;
const interval = setInterval(() => {
  say(`round ${++round}`);
  if (round === 1) while (Date.now() < began + 14);
  if (round === 2) while (Date.now() < began + 55);
  if (round === 5) clearInterval(interval);
}, 10);
