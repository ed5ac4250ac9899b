'use strict';
// Readable: the shell of modules/readable.h. It turns arguments into chunks and
// sizes, and makes the calls on the stream that C asks for.

const { nextTick } = require('internal/process/tasks');
const {
  general,
  invalidChunk,
  streamError,
} = require('internal/stream/errors');
const { Stream, inherit } = require('internal/stream/legacy');
const life = require('internal/stream/life');
const { pipe, unpipe } = require('internal/stream/pipe');
const { ReadableState } = require('internal/stream/readable_state');
const { MEMORY, asBuffer, defineAccessors } = require('internal/stream/state');
const natives = binding('stream');

const HOOKS = life.hooksFor('read');
const LARGEST_READ = 2 ** 30;

function Readable(options) {
  if (!(this instanceof Readable)) return new Readable(options);
  this._readableState = new ReadableState(options, this, false);
  life.setUp(this, options, HOOKS);
}
inherit(Readable, Stream);
Readable.ReadableState = ReadableState;

function pushNull(stream, state) {
  const rest = state.ended ? '' : state.decoder?.end();
  if (rest) state.add(rest, false);
  natives.pushNull(stream, state[MEMORY]);
  return false;
}

// Returns a Buffer, or text that is in the stream's encoding already. Fails the
// stream and returns null if `chunk` cannot be either.
function toBytes(stream, state, chunk, encoding) {
  if (typeof chunk === 'string') {
    const from = encoding || state.defaultEncoding;
    return from === state.encoding ? chunk : Buffer.from(chunk, from);
  }
  if (ArrayBuffer.isView(chunk)) return asBuffer(chunk);
  if (chunk === undefined) return '';
  life.fail(stream, invalidChunk(chunk));
  return null;
}

// A stream that will refuse the chunk must not lose it in the decoder.
function mayDecode(state) {
  return (
    state.decoder !== null && !state.ended && !state.destroyed && !state.errored
  );
}

function raiseMark(state, size) {
  if (size > LARGEST_READ) throw general().outOfRange('size', '<= 1GiB', size);
  state.highWaterMark = 2 ** (32 - Math.clz32(size - 1));
}

Object.assign(Readable.prototype, life.sharedMethods, {
  pipe,
  unpipe,

  _read() {
    throw streamError('ERR_METHOD_NOT_IMPLEMENTED', '_read()');
  },

  push(chunk, encoding) {
    const state = this._readableState;
    if (chunk === null) return pushNull(this, state);
    if (state.objectMode) {
      const decodes = !encoding && mayDecode(state);
      const value = decodes ? state.decoder.write(chunk) : chunk;
      return natives.push(this, state[MEMORY], value);
    }
    let value = toBytes(this, state, chunk, encoding);
    if (value === null) return false;
    if (mayDecode(state)) value = state.decoder.write(value);
    if (value.length === 0) return natives.push(this, state[MEMORY]);
    return natives.push(this, state[MEMORY], value);
  },

  unshift(chunk, encoding) {
    const state = this._readableState;
    if (chunk === null) return pushNull(this, state);
    if (state.objectMode) return natives.unshift(this, state[MEMORY], chunk);
    let value = toBytes(this, state, chunk, encoding);
    if (value === null) return false;
    if (typeof chunk === 'string' && state.encoding) {
      value = value.toString(state.encoding);
    }
    if (value.length === 0) return natives.unshift(this, state[MEMORY]);
    return natives.unshift(this, state[MEMORY], value);
  },

  read(size) {
    const state = this._readableState;
    if (size === undefined) return natives.read(this, state[MEMORY]);
    const wanted = Number.isInteger(size) ? size : Number.parseInt(size, 10);
    if (wanted > state.highWaterMark) raiseMark(state, wanted);
    return natives.read(this, state[MEMORY], wanted);
  },

  pause() {
    natives.pause(this, this._readableState[MEMORY]);
    return this;
  },

  resume() {
    natives.resume(this, this._readableState[MEMORY]);
    return this;
  },

  isPaused() {
    return this._readableState.paused || this._readableState.flowing === false;
  },

  setEncoding(encoding) {
    this._readableState.useDecoder(encoding);
    return this;
  },

  on(event, listener) {
    const result = Stream.prototype.on.call(this, event, listener);
    const state = this._readableState;
    if (event === 'data') {
      state.dataListening = true;
      state.readableListening ||= this.listenerCount('readable') > 0;
      if (state.flowing !== false) this.resume();
    } else if (event === 'readable') {
      natives.listen(this, state[MEMORY]);
    }
    return result;
  },

  removeListener(event, listener) {
    const result = Stream.prototype.removeListener.call(this, event, listener);
    if (event === 'readable') {
      natives.unlisten(this, this._readableState[MEMORY]);
    } else if (event === 'data' && this.listenerCount('data') === 0) {
      this._readableState.dataListening = false;
    }
    return result;
  },

  removeAllListeners(...events) {
    const result = Stream.prototype.removeAllListeners.apply(this, events);
    if (events[0] === 'readable' || events[0] === undefined) {
      natives.unlisten(this, this._readableState[MEMORY]);
    }
    return result;
  },

  wrap(old) {
    return require('internal/stream/from').feedFromOld(this, old);
  },

  iterator(options) {
    if (options !== undefined) {
      require('internal/validate').validateObject(options, 'options');
    }
    return require('internal/stream/iterate').iterate(this, options);
  },

  [Symbol.asyncIterator]() {
    return require('internal/stream/iterate').iterate(this);
  },
});
Readable.prototype.addListener = Readable.prototype.on;
Readable.prototype.off = Readable.prototype.removeListener;

// With the `length` that each has in Node.
const OPERATORS = {
  compose: 2,
  drop: 1,
  every: 1,
  filter: 2,
  find: 2,
  flatMap: 2,
  forEach: 2,
  map: 2,
  reduce: 3,
  some: 1,
  take: 1,
  toArray: 1,
};
for (const [name, length] of Object.entries(OPERATORS)) {
  const value = function (...args) {
    if (new.target) throw streamError('ERR_ILLEGAL_CONSTRUCTOR');
    return require('internal/stream/operators')[name](this, ...args);
  };
  Object.defineProperty(value, 'name', { value: name });
  Object.defineProperty(value, 'length', { value: length });
  const method = { value, configurable: true, writable: true };
  Object.defineProperty(Readable.prototype, name, method);
}

Readable.from = (iterable, options) =>
  require('internal/stream/from').from(iterable, options);
Readable.wrap = (old, options) =>
  require('internal/stream/from').wrap(old, options);

defineAccessors(Readable.prototype, life.sharedAccessors);
defineAccessors(Readable.prototype, {
  get readable() {
    const state = this._readableState;
    if (!state || state.readable === false) return false;
    return !state.destroyed && !state.errorEmitted && !state.endEmitted;
  },
  set readable(value) {
    if (this._readableState) this._readableState.readable = !!value;
  },
  get readableAborted() {
    const state = this._readableState;
    if (state.readable === false || state.endEmitted) return false;
    return state.destroyed || state.hasError;
  },
  get readableBuffer() {
    return this._readableState?.buffer;
  },
  get readableDidRead() {
    return this._readableState.dataEmitted;
  },
  get readableEncoding() {
    return this._readableState?.encoding ?? null;
  },
  get readableEnded() {
    return this._readableState?.endEmitted ?? false;
  },
  get readableFlowing() {
    return this._readableState.flowing;
  },
  set readableFlowing(value) {
    if (this._readableState) this._readableState.flowing = value;
  },
  get readableHighWaterMark() {
    return this._readableState.highWaterMark;
  },
  get readableLength() {
    return this._readableState.length;
  },
  get readableObjectMode() {
    return this._readableState?.objectMode ?? false;
  },
});

function endOtherHalf(stream) {
  const isOpen = stream.writable && !stream.writableEnded && !stream.destroyed;
  if (isOpen) stream.end();
}

Object.assign(natives.shell, {
  addChunk(chunk, atFront) {
    this._readableState.add(chunk, atFront);
  },
  takeChunk(size) {
    return this._readableState.take(size);
  },
  callRead() {
    try {
      this._read(this._readableState.highWaterMark);
    } catch (error) {
      life.fail(this, error);
    }
  },
  pull(size) {
    return (size === undefined ? this.read() : this.read(size)) !== null;
  },
  emitData(chunk) {
    if (chunk === null) return;
    const state = this._readableState;
    // Each destination that is still full will say so again.
    if (state.holders?.size > 0) state.holders.clear();
    state.dataEmitted = true;
    this.emit('data', chunk);
  },
  hasReadableListener() {
    return this.listenerCount('readable') > 0;
  },
  resume() {
    this.resume();
  },
  afterEnd() {
    const other = this._writableState;
    if (this.writable && this.allowHalfOpen === false) {
      nextTick(endOtherHalf, this);
    } else if (this._readableState.autoDestroy) {
      if (!other || other.finished || other.writable === false) this.destroy();
    }
  },
});

module.exports = { Readable };
