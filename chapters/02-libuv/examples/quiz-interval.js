setTimeout(() => console.log('timeout, at 2 s'), 2000);
let seconds = 0;
const interval = setInterval(() => {
  seconds += 3;
  console.log(`interval, at ${seconds} s`);
  if (seconds === 6) interval.unref();
}, 3000);
