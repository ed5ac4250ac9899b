const EventEmitter = require('events');

const e = new EventEmitter();
const a = () => {
  console.log('A');
  e.off('x', a);
};
e.on('x', a);
e.on('x', () => console.log('B'));
e.on('x', () => console.log('C'));
e.emit('x');
