// The fields that packages look at, and the old ways to subclass.
const { Duplex, Readable, Stream, Writable } = require('stream');

const COMMON = 'objectMode highWaterMark length ended destroyed errored closed';
const READ = 'flowing reading endEmitted needReadable encoding pipesCount sync';
const WRITE = 'needDrain ending finished writing corked bufferedRequestCount';

function Both() {
  Duplex.call(this, { highWaterMark: 2, read() {}, write() {} });
}
require('util').inherits(Both, Duplex);
const both = new Both().on('error', () => {});

function show(state, names) {
  const all = `${COMMON} ${names}`.split(' ');
  console.log(all.map((name) => `${name}=${state[name]}`).join(' '));
}
for (const change of [
  () => console.log([Readable, Writable, Stream].map((c) => both instanceof c)),
  () => [both.push('abc'), both.write('de'), both.write('f')],
  () => [both.setEncoding('hex').pipe(new Both()), both.cork()],
  () => [both.push(null), both.end().destroy(new Error('over'))],
]) {
  change();
  show(both._readableState, READ);
  show(both._writableState, WRITE);
}
