// A stream lists its own events first, its operators have lengths, and its classes have old module names.
const stream = require('stream');
const EVENTS = ['mine', 'readable', 'end', 'data', 'drain', 'finish', 'prefinish', 'error', 'close'];
for (const name of ['Readable', 'Writable', 'Duplex', 'Transform', 'PassThrough']) {
  const made = new stream[name]({ read() {} });
  console.log(name, made.eventNames());
  for (const event of EVENTS) made.on(event, () => {});
  console.log(made.eventNames().join(' '));
  console.log(made.removeAllListeners().eventNames());
  const alias = `_stream_${name.toLowerCase()}`;
  console.log(require(alias) === stream[name], require(`node:${alias}`) === stream[name]);
}
for (const name of 'compose drop every filter find flatMap forEach map reduce some take toArray'.split(' ')) {
  console.log(name, stream.Readable.prototype[name].length);
}
