const e = new (require('events'))();
const twin = () => console.log('twin');
e.on('ring', twin);
e.on('ring', () => console.log('middle'));
e.on('ring', twin);
e.off('ring', twin);
e.emit('ring');
