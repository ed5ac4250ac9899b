const EventEmitter = require('events');

const e = new EventEmitter();
(async () => {
  await EventEmitter.once(e, 'open');
  console.log('opened');
  await EventEmitter.once(e, 'ready');
  console.log('ready');
})();
setImmediate(() => {
  e.emit('open');
  e.emit('ready');
});
