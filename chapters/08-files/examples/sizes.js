const fs = require('node:fs');

console.log('size:', fs.statSync('/proc/sys/kernel/ostype').size);
console.log('text:', fs.readFileSync('/proc/sys/kernel/ostype', 'utf8').trim());
