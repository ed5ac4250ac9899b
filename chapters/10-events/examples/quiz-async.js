const EventEmitter = require('events');

const e = new EventEmitter();
e.on('x', async () => {
  console.log('A starts');
  await null;
  console.log('A ends');
});
e.on('x', () => console.log('B'));
e.emit('x');
console.log('emit has returned');
