let round = 0;
const interval = setInterval(() => {
  console.log('round', ++round);
  if (round === 1) setTimeout(() => console.log('timeout'), 10);
  else clearInterval(interval);
}, 10);
