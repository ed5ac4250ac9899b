const EventEmitter = require('events');

const e = new EventEmitter();
e.on('x', (which) => which === 'outer' && e.emit('x', 'inner'));
e.on('x', function byHand(which) {
  e.off('x', byHand);
  console.log('by hand:', which);
});
e.once('x', (which) => console.log('once:', which));
e.emit('x', 'outer');
