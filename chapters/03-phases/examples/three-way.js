const fs = require('node:fs');

setTimeout(() => console.log('timer'), 0);
setImmediate(() => console.log('immediate'));
fs.readFile(__filename, () => console.log('file'));
console.log('script');
