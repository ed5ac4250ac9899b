const e = new (require('events'))();
e.once('ring', (who) => {
  console.log('once hears', who, '- listeners left:', e.listenerCount('ring'));
});
e.emit('ring', 'Ann');
console.log('heard again?', e.emit('ring', 'Bob'));
const unwanted = () => console.log('unwanted');
e.once('knock', unwanted).off('knock', unwanted);
console.log('heard after off?', e.emit('knock'));
