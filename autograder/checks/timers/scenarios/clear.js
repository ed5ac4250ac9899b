const timeout = setTimeout(() => {
  clearTimeout(timeout);
  clearTimeout(next);
  console.log('a timeout clears itself and the next');
}, 10);
const next = setTimeout(() => console.log('the next ran anyway'), 10);
const interval = setInterval(() => {
  clearInterval(interval);
  console.log('an interval clears itself');
}, 20);
setTimeout(() => console.log('the end'), 50);
