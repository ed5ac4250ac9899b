const { Readable } = require('stream');

const source = new Readable({ read() {} });
for (const word of ['one', 'two', 'three']) source.push(word);

console.log('flowing?', source.readableFlowing);
source.on('data', (chunk) => {
  console.log(`data ${chunk}`);
  if (`${chunk}` !== 'two') return;
  source.pause();
  setImmediate(() => {
    console.log('flowing?', source.readableFlowing);
    source.resume();
  });
});
console.log('flowing?', source.readableFlowing);
