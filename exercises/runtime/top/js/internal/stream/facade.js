'use strict';
// A Duplex whose writes go to one stream and whose reads come from another.

const { Duplex } = require('internal/stream/duplex');
const { isReadable, isWritable } = require('internal/stream/kinds');

// A place for one callback, which is called at most once.
class Waiter {
  callback = null;

  call = (...args) => {
    const { callback } = this;
    this.callback = null;
    callback?.(...args);
  };
}

function forwardWrites(facade, input, drained, ended) {
  facade._write = (chunk, encoding, callback) => {
    if (input.write(chunk, encoding)) callback();
    else drained.callback = callback;
  };
  facade._final = (callback) => {
    input.end();
    ended.callback = callback;
  };
  input.on('drain', drained.call);
}

function forwardReads(facade, output, filled) {
  facade._read = () => {
    for (let chunk = output.read(); chunk !== null; chunk = output.read()) {
      if (!facade.push(chunk)) return;
    }
    filled.callback = facade._read;
  };
  output.on('readable', filled.call);
  output.on('end', () => facade.push(null));
}

// Either stream may be missing. The facade finishes, once it has been ended,
// when the caller calls `finish`. `onDestroy` is its _destroy().
function makeFacade(input, output, onDestroy) {
  const writable = !!isWritable(input);
  const readable = !!isReadable(output);
  const facade = new Duplex({
    readable,
    writable,
    readableObjectMode: !!output?.readableObjectMode,
    writableObjectMode: !!input?.writableObjectMode,
  });
  const waiters = [new Waiter(), new Waiter(), new Waiter()];
  const [drained, ended, filled] = waiters;
  if (writable) forwardWrites(facade, input, drained, ended);
  if (readable) forwardReads(facade, output, filled);
  facade._destroy = (error, callback) => {
    for (const waiter of waiters) waiter.callback = null;
    onDestroy(error, callback);
  };
  return { facade, readable, writable, finish: () => ended.call() };
}

module.exports = { Waiter, makeFacade };
