// A constructor that is called on a stranger makes a new stream instead, so
// Writable.call() does nothing for an object that is not yet a Writable.
const { Duplex, Readable, Writable } = require('stream');
const { inherits } = require('util');

function Both(isDuplexFirst) {
  if (isDuplexFirst) Duplex.call(this);
  Readable.call(this);
  Writable.call(this);
}
inherits(Both, Duplex);
Both.prototype._read = () => {};
Both.prototype._write = (_chunk, _encoding, done) => done();
Both.prototype._construct = (done) => {
  console.log('construct');
  done();
};

const whole = new Both(true);
for (const event of ['data', 'end', 'finish', 'close']) {
  whole.on(event, () => console.log(event));
}
whole.push('a');
whole.push(null);
whole.end('b');

whole.on('close', () => {
  delete Both.prototype._construct;
  console.log('writable side:', new Both(false)._writableState);
});
