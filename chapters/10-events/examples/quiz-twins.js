const EventEmitter = require('events');

const e = new EventEmitter();
const twin = () => console.log('twin');
e.on('x', twin);
e.on('x', () => console.log('middle'));
e.once('x', twin);
e.off('x', twin);
e.emit('x');
e.emit('x');
