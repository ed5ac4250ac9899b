'use strict';
// require('events'): the shell of the EventEmitter. It checks arguments and
// sends the events about events; on, off, emit and once are in emitter.h.
// `process` is an emitter, so this file loads at start-up, and little else may.

const lists = require('internal/events/lists');
const natives = binding('events');

const { entriesOf, kShapeMode } = lists;
const kCapture = Symbol('kCapture');
const errorMonitor = Symbol('events.errorMonitor');
const validate = () => require('internal/validate');
const trouble = () => require('internal/events/trouble');

// C pays a call into V8 for each entry that it looks at. Past this length, that
// would make emptying a list take seconds.
const LONGEST_SEARCH_IN_C = 64;

let defaultMaxListeners = 10;

natives.setShell({
  insert: lists.insert,
  remove: lists.remove,
  callOff: (emitter, name, entry) => emitter.removeListener(name, entry),
  unhandledError: (value) => trouble().unhandledError(value),
});

// A plain function, so that old code can subclass it with EventEmitter.call().
function EventEmitter(options) {
  EventEmitter.init.call(this, options);
}

function init(options) {
  const isOwn =
    this._events !== undefined &&
    this._events !== Object.getPrototypeOf(this)._events;
  if (!isOwn) lists.clear(this);
  this._maxListeners ||= undefined;
  this[kShapeMode] = isOwn;
  const capture = options?.captureRejections;
  if (capture) validate().validateBoolean(capture, 'options.captureRejections');
  this[kCapture] = capture || EventEmitter.prototype[kCapture];
}

function checkListener(listener) {
  if (typeof listener !== 'function') {
    validate().validateFunction(listener, 'listener');
  }
}

function unwrap(entry) {
  return typeof entry.listener === 'function' ? entry.listener : entry;
}

function standsFor(listener) {
  return (entry) => entry === listener || entry.listener === listener;
}

function limitOf(emitter) {
  return emitter._maxListeners ?? EventEmitter.defaultMaxListeners;
}

function add(emitter, name, entry, atFront) {
  checkListener(entry);
  if (emitter._events === undefined) lists.clear(emitter);
  if (emitter._events.newListener !== undefined) {
    emitter.emit('newListener', name, unwrap(entry));
  }
  natives.on(emitter, name, emitter._events[name], entry, atFront);
  const stored = emitter._events[name];
  if (Array.isArray(stored) && !stored.warned) {
    const limit = limitOf(emitter);
    if (limit > 0 && stored.length > limit) {
      stored.warned = true;
      trouble().warnOfLeak(emitter, name, stored.length, limit);
    }
  }
  return emitter;
}

// Returns whether there was anything to take out.
function takeOut(emitter, name, stored, listener) {
  if (!(Array.isArray(stored) && stored.length > LONGEST_SEARCH_IN_C)) {
    return natives.off(emitter, name, stored, listener);
  }
  const index = stored.findLastIndex(standsFor(listener));
  if (index >= 0) lists.remove(emitter, name, index);
  return index >= 0;
}

// region: wrap
function wrapOnce(emitter, name, listener) {
  checkListener(listener);
  function wrapper(...args) {
    const stored = emitter._events?.[name];
    return natives.fireOnce(emitter, name, stored, wrapper, listener, ...args);
  }
  wrapper.listener = listener;
  return wrapper;
}
// endregion: wrap

// region: emit
function emit(name, ...args) {
  if (name === 'error' && this._events?.[errorMonitor] !== undefined) {
    this.emit(errorMonitor, ...args);
  }
  let stored = this._events?.[name];
  if (stored === undefined && name !== 'error') return false;
  if (this[kCapture]) stored = trouble().guardEntries(this, name, kCapture);
  return natives.emit(this, name, stored, ...args);
}
// endregion: emit

// Each removal is announced, newest first, and the announcer goes last.
function removeOneByOne(emitter, names) {
  if (names.length > 0) {
    for (const entry of entriesOf(emitter, names[0]).reverse()) {
      emitter.removeListener(names[0], entry);
    }
    return;
  }
  for (const name of Reflect.ownKeys(emitter._events)) {
    if (name !== 'removeListener') emitter.removeAllListeners(name);
  }
  emitter.removeAllListeners('removeListener');
}

// Enumerable, and with no private state, so that they can be mixed in.
Object.assign(EventEmitter.prototype, {
  _events: undefined,
  _eventsCount: 0,
  _maxListeners: undefined,
  emit,
  addListener(name, listener) {
    return add(this, name, listener, false);
  },
  prependListener(name, listener) {
    return add(this, name, listener, true);
  },
  once(name, listener) {
    this.on(name, wrapOnce(this, name, listener));
    return this;
  },
  prependOnceListener(name, listener) {
    this.prependListener(name, wrapOnce(this, name, listener));
    return this;
  },
  removeListener(name, listener) {
    checkListener(listener);
    const stored = this._events?.[name];
    if (stored === undefined) return this;
    const wasThere = takeOut(this, name, stored, listener);
    if (wasThere && this._events.removeListener !== undefined) {
      // Node unwraps only an entry that was alone.
      const shown = typeof stored === 'function' ? unwrap(stored) : listener;
      this.emit('removeListener', name, shown);
    }
    return this;
  },
  removeAllListeners(...names) {
    const events = this._events;
    if (events === undefined) return this;
    const isAnnounced = events.removeListener !== undefined;
    if (isAnnounced) removeOneByOne(this, names);
    this[kShapeMode] = false;
    if (names.length === 0) {
      lists.clear(this);
    } else if (!isAnnounced && events[names[0]] !== undefined) {
      lists.forget(this, names[0]);
    }
    return this;
  },
  listeners(name) {
    return entriesOf(this, name).map(unwrap);
  },
  rawListeners(name) {
    return entriesOf(this, name);
  },
  listenerCount(name, listener) {
    if (listener !== undefined && listener !== null) {
      return entriesOf(this, name).filter(standsFor(listener)).length;
    }
    const stored = this._events?.[name];
    return typeof stored === 'function' ? 1 : (stored?.length ?? 0);
  },
  eventNames() {
    const events = this._events ?? {};
    return Reflect.ownKeys(events).filter((name) => events[name] !== undefined);
  },
  setMaxListeners(limit) {
    validate().validateNumber(limit, 'setMaxListeners', 0);
    this._maxListeners = limit;
    return this;
  },
  getMaxListeners() {
    return limitOf(this);
  },
});
EventEmitter.prototype.on = EventEmitter.prototype.addListener;
EventEmitter.prototype.off = EventEmitter.prototype.removeListener;
Object.defineProperty(EventEmitter.prototype, kCapture, {
  value: false,
  writable: true,
});

Object.assign(EventEmitter, {
  EventEmitter,
  captureRejectionSymbol: Symbol.for('nodejs.rejection'),
  errorMonitor,
  init,
  usingDomains: false,
});
Object.defineProperties(EventEmitter, {
  captureRejections: {
    enumerable: true,
    get: () => EventEmitter.prototype[kCapture],
    set(value) {
      validate().validateBoolean(value, 'EventEmitter.captureRejections');
      EventEmitter.prototype[kCapture] = value;
    },
  },
  defaultMaxListeners: {
    enumerable: true,
    get: () => defaultMaxListeners,
    set(limit) {
      validate().validateNumber(limit, 'defaultMaxListeners', 0);
      defaultMaxListeners = limit;
    },
  },
});

// Not accessors: a subclass that assigned to one would replace the original.
const LAZY_FUNCTIONS = {
  either:
    'addAbortListener getEventListeners getMaxListeners listenerCount setMaxListeners',
  promises: 'on once',
};
for (const [file, names] of Object.entries(LAZY_FUNCTIONS)) {
  for (const name of names.split(' ')) {
    const forward = (...args) =>
      require(`internal/events/${file}`)[name](...args);
    EventEmitter[name] = Object.defineProperty(forward, 'name', {
      value: name,
    });
  }
}

module.exports = EventEmitter;
