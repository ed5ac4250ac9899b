const { Readable } = require('stream');
const words = ['one', 'two', null];
const source = new Readable({ read() { this.push(words.shift()); } });
source.on('data', (chunk) => console.log(`data ${chunk}`));
source.on('end', () => console.log('end'));
console.log('script done');
