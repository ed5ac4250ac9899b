const { Readable } = require('stream');
const source = new Readable({ read() {} });
source.push('ab');
source.push('cde');
console.log(`read(3) gives ${source.read(3)}`);
console.log(`read(3) gives ${source.read(3)}`);
console.log(`read() gives ${source.read()}`);
