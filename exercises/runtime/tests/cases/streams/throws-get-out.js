// A throw from a listener or a hook reaches whoever called into the stream, and
// leaves the stream as Node leaves it.
const { PassThrough, Readable, Writable } = require('stream');

function fail() {
  throw new Error('thrown');
}
function attempt(label, action) {
  try {
    action();
  } catch (error) {
    console.log(label, error.message);
  }
}
process.on('uncaughtException', (error) => console.log('uncaught', `${error}`));

const source = new Readable({ read() {} }).once('data', fail).pause();
source.push('ab');
attempt('read', () => source.read(1));
console.log('then', `${source.read()}`);
attempt('pause', () => source.resume().once('pause', fail).pause());

const sink = new Writable({ write: fail });
attempt('write', () => sink.write('a'));
console.log('still writing', sink.write('b'), sink.writableLength);

const first = new PassThrough();
first.pipe(new PassThrough()).on('data', fail);
first.pipe(new Writable({ write: fail })).on('error', (error) => {
  console.log('destination error', error.message);
});
first.on('end', fail).on('close', () => console.log('close'));
first.end('a');
