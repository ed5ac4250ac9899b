function link(n) {
  console.log('tick', n);
  setTimeout(() => console.log('timer from tick', n), 0);
  if (n < 3) process.nextTick(link, n + 1);
}

setTimeout(() => {
  process.nextTick(link, 1);
  console.log('first timer');
}, 0);
