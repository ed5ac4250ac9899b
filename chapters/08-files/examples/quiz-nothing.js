const fs = require('node:fs');

const fd = fs.openSync(__filename);
const room = Buffer.alloc(5);
fs.read(fd, room, 0, 5, 0, () => console.log('read 5 bytes'));
Promise.resolve().then(() => console.log('promise'));
fs.read(fd, room, 0, 0, 0, () => console.log('read 0 bytes'));
