let round = 0;
const interval = setInterval(() => {
  console.log(`interval, round ${++round}`);
  process.nextTick(() => {
    console.log('its tick');
    if (round === 2) clearInterval(interval);
    else setTimeout(() => console.log('timeout set by the tick'), 10);
  });
}, 10);
setTimeout(() => console.log('timeout set by the script'), 10);
