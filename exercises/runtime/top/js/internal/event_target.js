'use strict';
// The web's events, without the document: nothing captures and nothing bubbles.

const { showGetters } = require('internal/inspect/custom');
const { validateAbortSignal, validateObject } = require('internal/validate');

function errors() {
  return require('internal/errors');
}

// An event's state, which its target changes and programs only read.
const STATE = Symbol('state');

// An option for listeners that stopImmediatePropagation() must not silence.
const INSISTS = Symbol('insists');

// For require('events'): a target's callbacks and its limit on their number.
// Returns undefined for anything but a target.
let insideOf;

class Event {
  constructor(...args) {
    if (args.length === 0) throw errors().missingArgs('type');
    const options = args[1] ?? {};
    validateObject(options, 'options');
    const value = {
      type: `${args[0]}`,
      bubbles: Boolean(options.bubbles),
      cancelable: Boolean(options.cancelable),
      composed: Boolean(options.composed),
      timeStamp: require('perf_hooks').performance.now(),
      defaultPrevented: false,
      isTrusted: false,
      target: null,
      currentTarget: null,
      cancelBubble: false,
      isStopped: false,
    };
    Object.defineProperty(this, STATE, { value });
  }

  get eventPhase() {
    return this.currentTarget === null ? Event.NONE : Event.AT_TARGET;
  }

  get cancelBubble() {
    return this[STATE].cancelBubble;
  }

  set cancelBubble(value) {
    if (value) this.stopPropagation();
  }

  get returnValue() {
    return !this.defaultPrevented;
  }

  get srcElement() {
    return this.target;
  }

  composedPath() {
    return this.currentTarget === null ? [] : [this.currentTarget];
  }

  preventDefault() {
    if (this.cancelable) this[STATE].defaultPrevented = true;
  }

  stopPropagation() {
    this[STATE].cancelBubble = true;
  }

  stopImmediatePropagation() {
    this.stopPropagation();
    this[STATE].isStopped = true;
  }
}

for (const key of [
  'type',
  'bubbles',
  'cancelable',
  'composed',
  'timeStamp',
  'defaultPrevented',
  'isTrusted',
  'target',
  'currentTarget',
]) {
  Object.defineProperty(Event.prototype, key, {
    configurable: true,
    get() {
      return this[STATE][key];
    },
  });
}

const PHASES = ['NONE', 'CAPTURING_PHASE', 'AT_TARGET', 'BUBBLING_PHASE'];
for (const [value, name] of PHASES.entries()) {
  Object.defineProperty(Event, name, { value, enumerable: true });
}

class CustomEvent extends Event {
  #detail;

  constructor(...args) {
    super(...args);
    this.#detail = args[1]?.detail ?? null;
  }

  get detail() {
    return this.#detail;
  }
}

// A listener's failure is an uncaught exception, but not the dispatcher's.
function throwLater(error) {
  process.nextTick(() => {
    throw error;
  });
}

function callListener(callback, target, event) {
  try {
    const result =
      typeof callback === 'function'
        ? callback.call(target, event)
        : callback.handleEvent?.(event);
    if (typeof result?.then === 'function') result.then(undefined, throwLater);
  } catch (error) {
    throwLater(error);
  }
}

function capturesIn(options) {
  return Boolean(typeof options === 'boolean' ? options : options?.capture);
}

class EventTarget {
  #listeners = new Map(); // From each type to a Set, in order of arrival.
  #limit = { most: require('events').defaultMaxListeners, hasWarned: false };

  static {
    insideOf = (target) => {
      if (!(#limit in Object(target))) return undefined;
      const callbacks = (type) =>
        Array.from(target.#listeners.get(type) ?? [], (each) => each.callback);
      return { callbacks, limit: target.#limit };
    };
  }

  #checkLimit(type) {
    const { size } = this.#listeners.get(type);
    const { most, hasWarned } = this.#limit;
    if (most === 0 || size <= most || hasWarned) return;
    this.#limit.hasWarned = true;
    require('internal/events/trouble').warnOfLeak(this, type, size, most, true);
  }

  #find(type, callback, capture) {
    for (const listener of this.#listeners.get(type) ?? []) {
      if (listener.callback === callback && listener.capture === capture) {
        return listener;
      }
    }
    return undefined;
  }

  #remove(type, listener) {
    const listeners = this.#listeners.get(type);
    listeners.delete(listener);
    if (listeners.size === 0) this.#listeners.delete(type);
    listener.signal?.removeEventListener('abort', listener.onAbort);
  }

  addEventListener(...args) {
    if (args.length < 2) throw errors().missingArgs('type', 'listener');
    const [type, callback, options] = args;
    if (callback === null || callback === undefined) return;
    if (Object(callback) !== callback) {
      throw errors().invalidArgType('listener', 'EventListener', callback);
    }
    const { once, signal } = options ?? {};
    validateAbortSignal(signal, 'options.signal');
    const name = `${type}`;
    const capture = capturesIn(options);
    if (signal?.aborted || this.#find(name, callback, capture)) return;

    const listener = { callback, capture, once, signal };
    listener.insists = Boolean(options?.[INSISTS]);
    listener.onAbort = () => this.#remove(name, listener);
    signal?.addEventListener('abort', listener.onAbort);
    if (!this.#listeners.has(name)) this.#listeners.set(name, new Set());
    this.#listeners.get(name).add(listener);
    this.#checkLimit(name);
  }

  removeEventListener(type, callback, options) {
    const listener = this.#find(`${type}`, callback, capturesIn(options));
    if (listener) this.#remove(`${type}`, listener);
  }

  dispatchEvent(event) {
    if (!(event instanceof Event)) {
      throw errors().invalidArgType('event', 'Event', event);
    }
    const { type } = event;
    const state = event[STATE];
    if (state.currentTarget !== null) {
      const message = `The event "${type}" is already being dispatched`;
      throw errors().codedError(Error, 'ERR_EVENT_RECURSION', message);
    }
    state.target = this;
    state.currentTarget = this;
    const listeners = this.#listeners.get(type) ?? [];
    for (const listener of [...listeners]) {
      if (state.isStopped && !listener.insists) continue;
      if (!listeners.has(listener)) continue;
      if (listener.once) this.#remove(type, listener);
      callListener(listener.callback, this, event);
    }
    state.currentTarget = null;
    return !state.defaultPrevented;
  }
}

// An event that the runtime raises, rather than the program.
function trustedEvent(type) {
  const event = new Event(type);
  event[STATE].isTrusted = true;
  return event;
}

showGetters(Event, ['type', 'defaultPrevented', 'cancelable', 'timeStamp']);
showGetters(EventTarget, []);
for (const Class of [Event, CustomEvent]) {
  const tag = { value: Class.name, configurable: true };
  Object.defineProperty(Class.prototype, Symbol.toStringTag, tag);
  Object.defineProperty(Class, 'length', { value: 1 });
}

module.exports = {
  CustomEvent,
  Event,
  EventTarget,
  INSISTS,
  insideOf,
  trustedEvent,
};
