const EventEmitter = require('events');

const e = new EventEmitter();
console.log(e.emit('disaster', new Error('ignored')));
try {
  e.emit('error', new Error('not ignored'));
} catch (error) {
  console.log('emit threw:', error.message);
}
