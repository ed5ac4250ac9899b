const { Readable } = require('stream');

const source = new Readable({ read() {} });
source.on('readable', () => {
  console.log('readable, with', source.readableLength, 'buffered');
  for (let code = source.read(3); code !== null; code = source.read(3)) {
    console.log(`airport ${code}`);
  }
});
setTimeout(() => source.push('LH'), 10);
setTimeout(() => source.push('RJFKS'), 50);
setTimeout(() => source.push('YD'), 90);
