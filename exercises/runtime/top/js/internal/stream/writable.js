'use strict';
// Writable: the shell of modules/writable.h. It turns arguments into writes,
// refuses those that come too late, and makes the calls that C asks for.

const { nextTick } = require('internal/process/tasks');
const { invalidChunk, streamError } = require('internal/stream/errors');
const { Stream, inherit } = require('internal/stream/legacy');
const life = require('internal/stream/life');
const {
  MEMORY,
  asBuffer,
  checkEncoding,
  defineAccessors,
} = require('internal/stream/state');
const { BATCH, WritableState } = require('internal/stream/writable_state');
const natives = binding('stream');

const HOOKS = life.hooksFor('write', 'writev', 'final');

function Writable(options) {
  if (!(this instanceof Writable)) return new Writable(options);
  this._writableState = new WritableState(options, this, false);
  life.setUp(this, options, HOOKS);
}
inherit(Writable, Stream);
Writable.WritableState = WritableState;

// A Duplex can have only one parent, but it is a Writable too.
Object.defineProperty(Writable, Symbol.hasInstance, {
  value(object) {
    if (Function.prototype[Symbol.hasInstance].call(this, object)) return true;
    return this === Writable && object?._writableState instanceof WritableState;
  },
});

function makeWrite(state, chunk, encoding, callback) {
  if (chunk === null) throw streamError('ERR_STREAM_NULL_VALUES');
  if (state.objectMode) return { chunk, encoding, callback };
  if (encoding && encoding !== 'buffer') checkEncoding(encoding);
  if (typeof chunk !== 'string') {
    if (!ArrayBuffer.isView(chunk)) throw invalidChunk(chunk);
    return { chunk: asBuffer(chunk), encoding: 'buffer', callback };
  }
  const from = encoding || state.defaultEncoding;
  if (!state.decodeStrings) return { chunk, encoding: from, callback };
  return { chunk: Buffer.from(chunk, from), encoding: 'buffer', callback };
}

// Returns whether there is room for more, or the error that refused the write.
function submit(stream, chunk, encoding, callback) {
  const state = stream._writableState;
  const write = makeWrite(state, chunk, encoding, callback);
  if (!state.ending && !state.destroyed) {
    return natives.write(stream, state[MEMORY], write, state.sizeOf(write));
  }
  const error = state.ending
    ? streamError('ERR_STREAM_WRITE_AFTER_END')
    : streamError('ERR_STREAM_DESTROYED', 'write');
  if (callback) nextTick(callback, error);
  life.fail(stream, error, true);
  return error;
}

// Returns the error for end()'s callback if it is too late to end.
function beginEnding(stream, state) {
  if (!state.ending && !state.errored) {
    natives.end(stream, state[MEMORY]);
    state.ended = true;
    return undefined;
  }
  if (state.finished) return streamError('ERR_STREAM_ALREADY_FINISHED', 'end');
  if (state.destroyed) return streamError('ERR_STREAM_DESTROYED', 'end');
  return undefined;
}

const writableMethods = {
  _writev: null,

  _write(chunk, encoding, callback) {
    if (!this._writev) {
      throw streamError('ERR_METHOD_NOT_IMPLEMENTED', '_write()');
    }
    this._writev([{ chunk, encoding }], callback);
  },

  write(chunk, encoding, callback) {
    if (typeof encoding === 'function') {
      return submit(this, chunk, null, encoding) === true;
    }
    const done = typeof callback === 'function' ? callback : undefined;
    return submit(this, chunk, encoding, done) === true;
  },

  end(...args) {
    const at = args.findIndex((value) => typeof value === 'function');
    const [chunk, encoding] = at < 0 ? args : [...args.slice(0, at), null];
    const state = this._writableState;
    const hasChunk = chunk !== undefined && chunk !== null;
    const outcome = hasChunk && submit(this, chunk, encoding, undefined);
    if (state.corked > 0) {
      state.corked = 1;
      this.uncork();
    }
    const refusal =
      typeof outcome === 'boolean' ? beginEnding(this, state) : outcome;
    if (at < 0) return this;
    const error = refusal ?? state.errored;
    if (error || state.finished) nextTick(args[at], error);
    else state.endCallbacks.push(args[at]);
    return this;
  },

  cork() {
    this._writableState.corked++;
  },

  uncork() {
    natives.uncork(this, this._writableState[MEMORY]);
  },

  setDefaultEncoding(encoding) {
    const name =
      typeof encoding === 'string' ? encoding.toLowerCase() : encoding;
    checkEncoding(name);
    this._writableState.defaultEncoding = name === 'utf-8' ? 'utf8' : name;
    return this;
  },

  destroy(error, callback) {
    const state = this._writableState;
    if (state.bufferedRequestCount > 0 || state.endCallbacks.length > 0) {
      natives.abandon(this, state[MEMORY]);
    }
    return life.sharedMethods.destroy.call(this, error, callback);
  },
};

const writableAccessors = {
  get writable() {
    const state = this._writableState;
    if (!state || state.writable === false) return false;
    return !(state.ending || state.ended || state.destroyed || state.errored);
  },
  set writable(value) {
    if (this._writableState) this._writableState.writable = !!value;
  },
  get writableAborted() {
    const state = this._writableState;
    if (state.writable === false || state.finished) return false;
    return state.destroyed || state.hasError;
  },
  get writableBuffer() {
    return this._writableState?.getBuffer();
  },
  get writableCorked() {
    return this._writableState?.corked ?? 0;
  },
  get writableEnded() {
    return this._writableState?.ending ?? false;
  },
  get writableFinished() {
    return this._writableState?.finished ?? false;
  },
  get writableHighWaterMark() {
    return this._writableState?.highWaterMark;
  },
  get writableLength() {
    return this._writableState?.length;
  },
  get writableNeedDrain() {
    const state = this._writableState;
    return !!state && state.needDrain && !state.ending && !state.destroyed;
  },
  get writableObjectMode() {
    return this._writableState?.objectMode ?? false;
  },
};

Object.assign(Writable.prototype, life.sharedMethods, writableMethods, {
  pipe() {
    life.fail(this, streamError('ERR_STREAM_CANNOT_PIPE'));
  },
});
defineAccessors(Writable.prototype, life.sharedAccessors);
defineAccessors(Writable.prototype, writableAccessors);

function callEndCallbacks(error) {
  for (const callback of this._writableState.endCallbacks.splice(0)) {
    callback(error);
  }
}

Object.assign(natives.shell, {
  callEndCallbacks,
  enqueue(write) {
    this._writableState.buffered.push(write);
  },
  dequeue() {
    const state = this._writableState;
    const isBatch = state.bufferedRequestCount > 1 && this._writev;
    return isBatch ? state.takeBatch() : state.takeOne();
  },
  callSink({ chunk, encoding, callback }) {
    const state = this._writableState;
    state.writecb = callback;
    if (state.destroyed) {
      state.onwrite(streamError('ERR_STREAM_DESTROYED', 'write'));
    } else if (encoding === BATCH) {
      this._writev(chunk, state.onwrite);
    } else {
      this._write(chunk, encoding, state.onwrite);
    }
  },
  // Returns a new run, which needs a tick, or nothing if the write joined one.
  joinRun(callback) {
    const state = this._writableState;
    if (state.run?.callback === callback) {
      state.run.count++;
      return undefined;
    }
    state.run = { callback, count: 1 };
    return state.run;
  },
  closeRun(run) {
    this._writableState.run = null;
    return run.count;
  },
  abandonQueue() {
    const state = this._writableState;
    const reason = (method) =>
      state.errored ?? streamError('ERR_STREAM_DESTROYED', method);
    while (state.bufferedRequestCount > 0) {
      const { callback } = state.takeOne();
      state.length -= state.dequeuedSize;
      callback?.(reason('write'));
    }
    if (state.endCallbacks.length > 0) {
      callEndCallbacks.call(this, reason('end'));
    }
  },
  hasFinal() {
    return typeof this._final === 'function';
  },
  callFinal() {
    const answer = (error) =>
      natives.finalDone(this, this._writableState[MEMORY], error);
    try {
      this._final(answer);
    } catch (error) {
      answer(error);
    }
  },
  afterFinish() {
    if (!this._writableState.autoDestroy) return;
    const other = this._readableState;
    if (!other || other.endEmitted || other.readable === false) this.destroy();
  },
});

module.exports = { Writable, writableAccessors, writableMethods };
