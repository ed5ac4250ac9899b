'use strict';
// The shell of modules/stream.c: construction, destruction and errors.

const { nextTick } = require('internal/process/tasks');
const {
  abortError,
  joinErrors,
  streamError,
} = require('internal/stream/errors');
const { Stream } = require('internal/stream/legacy');
const { MEMORY, State, stateOf } = require('internal/stream/state');
const natives = binding('stream');

function memoryOf(stream) {
  return stateOf(stream)[MEMORY];
}

// Destroys the stream with `error`, or only emits it if autoDestroy is off.
function fail(stream, error, isDeferred = false) {
  if (stateOf(stream) instanceof State) {
    natives.fail(stream, memoryOf(stream), error, isDeferred);
  } else if (!stream.destroyed) {
    stream.emit('error', error);
  }
}

function construct(stream) {
  let hasAnswered = false;
  const onAnswer = (error) => {
    if (hasAnswered) {
      fail(stream, error ?? streamError('ERR_MULTIPLE_CALLBACK'));
      return;
    }
    hasAnswered = true;
    memoryOf(stream).isConstructDue = false;
    natives.constructed(stream, memoryOf(stream), error);
  };
  const answer = (error) => nextTick(onAnswer, error);
  try {
    stream._construct(answer);
  } catch (error) {
    answer(error);
  }
}

const READABLE_EVENTS = {
  data: undefined,
  end: undefined,
  readable: undefined,
};
const WRITABLE_EVENTS = {
  prefinish: undefined,
  finish: undefined,
  drain: undefined,
};

// A stream's own events have their places in `_events` from the start, as in
// Node, where eventNames() shows them first and in this order.
function reserveEvents(stream) {
  const events = { __proto__: null, close: undefined, error: undefined };
  if (stream._writableState) Object.assign(events, WRITABLE_EVENTS);
  if (stream._readableState) Object.assign(events, READABLE_EVENTS);
  return events;
}

// The last part of every constructor. Each of `hooks` is an option that stands
// for the method of that name with an underscore.
function setUp(stream, options, hooks) {
  if (options) {
    for (const [option, method] of hooks) {
      if (typeof options[option] === 'function') {
        stream[method] = options[option];
      }
    }
  }
  stream._events ??= reserveEvents(stream);
  Stream.call(stream, options);
  if (options?.signal) {
    require('internal/stream/finished').addAbortSignal(options.signal, stream);
  }
  if (typeof stream._construct === 'function') {
    stateOf(stream).constructed = false;
    // A subclass may call the constructors of both sides.
    if (!memoryOf(stream).isConstructDue) nextTick(construct, stream);
    memoryOf(stream).isConstructDue = true;
  }
}

function hooksFor(...names) {
  return [...names, 'construct', 'destroy'].map((name) => [name, `_${name}`]);
}

function callDestroy(callback, error) {
  let hasAnswered = false;
  const answer = (outcome) => {
    if (hasAnswered) return;
    hasAnswered = true;
    natives.destroyed(this, memoryOf(this), outcome, callback);
  };
  try {
    this._destroy(error ?? null, answer);
  } catch (thrown) {
    answer(thrown);
  }
}

function callBack(callback, ...error) {
  if (typeof callback === 'function') callback(...error);
}

Object.assign(natives.shell, {
  callBack,
  callDestroy,
  makeError: streamError,
  emit(...args) {
    this.emit(...args);
  },
  callBackLater(...args) {
    nextTick(callBack, ...args);
  },
  later(step, value) {
    nextTick(() => natives.step(this, memoryOf(this), step, value));
  },
  keepError(error) {
    stateOf(this).errored = error;
  },
  destroy(error) {
    this.destroy(error);
  },
  postponeDestroy(callback, error) {
    memoryOf(this).postponedDestroy = { callback, error };
  },
  resumeDestroy(constructError) {
    const postponed = memoryOf(this).postponedDestroy;
    if (postponed === null) return; // The program set `destroyed` itself.
    const error = joinErrors(constructError, postponed.error);
    callDestroy.call(this, postponed.callback, error);
  },
});

// The methods that readable and writable streams both have.
const sharedMethods = {
  destroy(error, callback) {
    natives.destroy(this, memoryOf(this), error, callback);
    return this;
  },
  _destroy(error, callback) {
    callback(error);
  },
  // Makes the stream fit for use again, as a socket that reconnects must be.
  _undestroy() {
    Object.assign(stateOf(this), {
      constructed: true,
      destroyed: false,
      closed: false,
      closeEmitted: false,
      errored: null,
      errorEmitted: false,
    });
    this._readableState?.reopen();
    this._writableState?.reopen();
  },
  [Symbol.for('nodejs.rejection')](error) {
    this.destroy(error);
  },
  async [Symbol.asyncDispose]() {
    const isDone = this._readableState
      ? this.readableEnded
      : this.writableFinished;
    const reason = isDone || this.destroyed ? null : abortError();
    if (!this.destroyed) this.destroy(reason);
    const { finished } = require('internal/stream/finished');
    const error = await new Promise((resolve) => finished(this, resolve));
    const isExpected = this._readableState
      ? error === reason
      : error?.name === 'AbortError';
    if (error && !isExpected) throw error;
  },
};

const sharedAccessors = {
  get closed() {
    return stateOf(this)?.closed ?? false;
  },
  get errored() {
    return stateOf(this)?.errored ?? null;
  },
  get destroyed() {
    return stateOf(this)?.destroyed ?? false;
  },
  set destroyed(value) {
    if (stateOf(this)) stateOf(this).destroyed = value;
  },
};

module.exports = { fail, hooksFor, setUp, sharedAccessors, sharedMethods };
