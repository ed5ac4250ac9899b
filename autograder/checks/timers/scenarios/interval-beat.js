const began = Date.now();
function busyUntil(ms) {
  while (Date.now() < began + ms);
}
setTimeout(busyUntil, 10, 13); // This makes the first round late.
let round = 0;
const interval = setInterval(() => {
  console.log(`round ${++round} at ${Date.now() - began} ms`);
  busyUntil(round * 10 + 7);
  if (round === 2) interval.refresh(); // This must change nothing.
  if (round === 3) clearInterval(interval);
}, 10);
