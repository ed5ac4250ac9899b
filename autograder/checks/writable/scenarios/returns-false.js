const { Writable } = require('stream');
const sink = new Writable({ highWaterMark: 3, write() {} });
for (const chunk of ['a', 'b', 'c', 'd']) {
  const answer = sink.write(chunk);
  console.log('length', sink.writableLength, 'and write() returned', answer);
}
