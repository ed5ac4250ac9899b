'use strict';
// require('events'): the EventEmitter.

function checkListener(listener) {
  if (typeof listener !== 'function') {
    require('internal/validate').validateFunction(listener, 'listener');
  }
}

// A plain function, so that old code can subclass it with EventEmitter.call().
function EventEmitter() {
  if (!Object.hasOwn(this, '_events')) this._events = Object.create(null);
}

// A list is never changed once stored, so emit() can walk it undisturbed.
function listOf(emitter, name) {
  return emitter._events?.[name] ?? [];
}

function add(emitter, name, listener, atFront) {
  checkListener(listener);
  emitter._events ??= Object.create(null);
  if (emitter._events.newListener !== undefined) {
    emitter.emit('newListener', name, listener.listener ?? listener);
  }
  const list = listOf(emitter, name);
  emitter._events[name] = atFront ? [listener, ...list] : [...list, listener];
  return emitter;
}

function wrapOnce(emitter, name, listener) {
  checkListener(listener);
  let hasFired = false;
  const wrapper = (...args) => {
    if (hasFired) return undefined;
    hasFired = true;
    emitter.removeListener(name, wrapper);
    return listener.apply(emitter, args);
  };
  wrapper.listener = listener;
  return wrapper;
}

function unhandledError(value) {
  if (value instanceof Error) return value;
  const shown = require('internal/inspect/inspect').inspect(value);
  const { codedError } = require('internal/errors');
  const message = `Unhandled error. (${shown})`;
  const error = codedError(Error, 'ERR_UNHANDLED_ERROR', message);
  return Object.assign(error, { context: value });
}

Object.assign(EventEmitter.prototype, {
  on(name, listener) {
    return add(this, name, listener, false);
  },
  prependListener(name, listener) {
    return add(this, name, listener, true);
  },
  once(name, listener) {
    return this.on(name, wrapOnce(this, name, listener));
  },
  prependOnceListener(name, listener) {
    return this.prependListener(name, wrapOnce(this, name, listener));
  },
  off(name, listener) {
    checkListener(listener);
    const list = listOf(this, name);
    const index = list.findLastIndex(
      (entry) => entry === listener || entry.listener === listener,
    );
    if (index < 0) return this;
    if (list.length === 1) delete this._events[name];
    else this._events[name] = list.toSpliced(index, 1);
    if (this._events.removeListener !== undefined) {
      this.emit('removeListener', name, list[index].listener ?? list[index]);
    }
    return this;
  },
  removeAllListeners(...names) {
    for (const name of names.length > 0 ? [names[0]] : this.eventNames()) {
      for (const entry of listOf(this, name).toReversed())
        this.off(name, entry);
    }
    return this;
  },
  emit(name, ...args) {
    const list = listOf(this, name);
    if (list.length === 0 && name === 'error') throw unhandledError(args[0]);
    for (const listener of list) listener.apply(this, args);
    return list.length > 0;
  },
  listeners(name) {
    return listOf(this, name).map((entry) => entry.listener ?? entry);
  },
  rawListeners(name) {
    return [...listOf(this, name)];
  },
  listenerCount(name) {
    return listOf(this, name).length;
  },
  eventNames() {
    return Reflect.ownKeys(this._events ?? {});
  },
});
EventEmitter.prototype.addListener = EventEmitter.prototype.on;
EventEmitter.prototype.removeListener = EventEmitter.prototype.off;
EventEmitter.EventEmitter = EventEmitter;

module.exports = EventEmitter;
