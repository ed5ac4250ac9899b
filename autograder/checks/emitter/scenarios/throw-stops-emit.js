const e = new (require('events'))();
e.on('ring', () => { throw new Error('boom'); });
e.on('ring', () => console.log('the listener behind the thrower'));
e.on('knock', () => { throw new Error('bang'); });
for (const name of ['ring', 'knock']) {
  try {
    e.emit(name);
  } catch (error) {
    console.log('the caller of emit caught', error.message);
  }
}
