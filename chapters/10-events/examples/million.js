const EventEmitter = require('events');

for (let made = 1; made <= 1e6; made++) {
  const e = new EventEmitter();
  e.on('x', () => e);
  if (made % 250_000 === 0) {
    const megabytes = Math.round(process.memoryUsage.rss() / 2 ** 20);
    console.log(`${made} emitters made: ${megabytes} MB`);
  }
}
