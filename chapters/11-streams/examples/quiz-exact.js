const { Readable } = require('stream');

for (const size of [2, 3]) {
  const source = new Readable({ read() {} });
  source.on('end', () => console.log(`end after read(${size})`));
  source.push('ab');
  source.push(null);
  console.log(`read(${size}) gives ${source.read(size)}`);
}
