const EventEmitter = require('events');

const door = new EventEmitter();
door.on('knock', () => {
  process.nextTick(() => console.log('tick'));
  console.log('first listener');
});
door.on('knock', () => console.log('second listener'));

console.log('before');
door.emit('knock');
console.log('after');
door.on('knock', () => console.log('late listener'));
