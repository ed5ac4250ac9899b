'use strict';
// Readable streams made of other things: iterables, and streams with no read().

const { nextTick } = require('internal/process/tasks');
const { general, joinErrors, streamError } = require('internal/stream/errors');
const { fail } = require('internal/stream/life');
const { Readable } = require('internal/stream/readable');

// Lets a generator run its `catch` and `finally` blocks.
async function closeIterator(iterator, error) {
  const hasError = error !== undefined && error !== null;
  if (hasError && typeof iterator.throw === 'function') {
    const step = await iterator.throw(error);
    await step.value;
    if (step.done) return;
  }
  if (typeof iterator.return === 'function') {
    await (await iterator.return()).value;
  }
}

// Returns a _read() that pushes until the stream is full. It waits only for
// what is a promise, so a plain iterable's values all go in one call.
function readerOf(stream, iterator, isAsync) {
  let isBusy = false;
  return async () => {
    if (isBusy) return;
    isBusy = true;
    try {
      for (let hasRoom = true; hasRoom; ) {
        let { value, done } = isAsync ? await iterator.next() : iterator.next();
        if (done) {
          stream.push(null);
          return;
        }
        if (!isAsync && typeof value?.then === 'function') value = await value;
        if (value === null) throw streamError('ERR_STREAM_NULL_VALUES');
        hasRoom = stream.push(value);
      }
      isBusy = false;
    } catch (error) {
      stream.destroy(error);
    }
  };
}

function from(iterable, options, Class = Readable) {
  if (typeof iterable === 'string' || iterable instanceof Buffer) {
    const read = function () {
      this.push(iterable);
      this.push(null);
    };
    return new Class({ objectMode: true, ...options, read });
  }
  const isAsync = !!iterable?.[Symbol.asyncIterator];
  const open = iterable?.[isAsync ? Symbol.asyncIterator : Symbol.iterator];
  if (!open) throw general().invalidArgType('iterable', ['Iterable'], iterable);
  const iterator = open.call(iterable);

  const stream = new Class({ objectMode: true, highWaterMark: 1, ...options });
  const ownDestroy = stream._destroy;
  stream._read = readerOf(stream, iterator, isAsync);
  stream._destroy = (reason, callback) => {
    ownDestroy.call(stream, reason, (ownError) => {
      const error = ownError || reason;
      closeIterator(iterator, error).then(
        () => nextTick(callback, error),
        (another) => nextTick(callback, joinErrors(error, another)),
      );
    });
  };
  return stream;
}

// Makes `stream` give what `old` emits, and lends it the methods of `old`.
function feedFromOld(stream, old) {
  let isPaused = false;
  old.on('data', (chunk) => {
    if (stream.push(chunk) || !old.pause) return;
    isPaused = true;
    old.pause();
  });
  old.on('end', () => stream.push(null));
  old.on('error', (error) => fail(stream, error));
  old.on('close', () => stream.destroy());
  old.on('destroy', () => stream.destroy());
  stream._read = () => {
    if (!isPaused || !old.resume) return;
    isPaused = false;
    old.resume();
  };
  for (const name of Object.keys(old)) {
    if (stream[name] === undefined && typeof old[name] === 'function') {
      stream[name] = old[name].bind(old);
    }
  }
  return stream;
}

function wrap(old, options) {
  const objectMode = old.readableObjectMode ?? old.objectMode ?? true;
  const destroy = (error, callback) => {
    require('internal/stream/finished').destroy(old, error);
    callback(error);
  };
  return new Readable({ objectMode, ...options, destroy }).wrap(old);
}

module.exports = { feedFromOld, from, wrap };
