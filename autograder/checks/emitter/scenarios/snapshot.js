const e = new (require('events'))();
const first = () => {
  console.log('first removes itself and second, and adds a newcomer');
  e.off('ring', first).off('ring', second);
  e.on('ring', () => console.log('newcomer'));
};
const second = () => console.log('second');
e.on('ring', first).on('ring', second);
e.on('ring', () => console.log('third'));
e.emit('ring');
console.log('next emit');
e.emit('ring');
