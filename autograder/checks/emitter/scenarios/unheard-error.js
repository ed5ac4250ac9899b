const e = new (require('events'))();
for (const value of [new Error('an Error'), 'a string']) {
  try {
    console.log('emit returned', e.emit('error', value));
  } catch (error) {
    console.log('emit threw:', error.message);
  }
}
e.on('error', (error) => console.log('heard', error.message));
console.log('emit returned', e.emit('error', new Error('the last')));
