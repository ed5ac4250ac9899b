// A throw from a completion is uncaught, and its ticks run before the next immediate.
const fs = require('fs');
process.on('uncaughtException', (error) => console.log('caught', error.message));
fs.readFile(__filename, () => {
  setImmediate(() => { console.log('immediate'); fs.stat(__filename, () => { throw new Error('two'); }); });
  process.nextTick(() => console.log('tick'));
  throw new Error('one');
});
