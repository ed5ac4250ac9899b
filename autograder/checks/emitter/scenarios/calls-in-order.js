const e = new (require('events'))();
e.on('ring', (who) => console.log('first hears', who));
e.on('ring', (who) => console.log('second hears', who));
e.prependListener('ring', (who) => console.log('prepended hears', who));
console.log('emit returned', e.emit('ring', 'Ann'));
e.on('knock', () => false);
console.log('emit returned', e.emit('knock'));
e.on('knock', () => console.log('called, whatever the first returned'));
console.log('emit returned', e.emit('knock'));
