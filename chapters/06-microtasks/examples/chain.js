function link(n) {
  console.log('link', n);
  setTimeout(() => console.log('timer from link', n), 0);
  return n + 1;
}

Promise.resolve().then(() => console.log('promise'));
process.nextTick(() => console.log('tick'));
setTimeout(() => Promise.resolve(1).then(link).then(link).then(link), 0);
