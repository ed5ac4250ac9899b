function chain(name, later, next) {
  const end = Date.now() + 50;
  setTimeout(() => console.log(`${name}: the 5 ms timer fires`), 5);
  (function link() {
    if (Date.now() < end) return later(link);
    console.log(`${name}: the 50 ms chain ends`);
    next?.();
  })();
}

chain('immediates', setImmediate, () => chain('ticks', process.nextTick));
