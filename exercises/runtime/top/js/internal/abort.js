'use strict';
// AbortController and AbortSignal: how a program calls off work it started.

const { DOMException } = require('internal/dom_exception');
const {
  EventTarget,
  insideOf,
  trustedEvent,
} = require('internal/event_target');
const { showGetters } = require('internal/inspect/custom');
const { validateUint32 } = require('internal/validate');

// Only this file may make a signal or fire one.
const PERMIT = Symbol('permit');
let fire;

function defaultReason() {
  return new DOMException('This operation was aborted', 'AbortError');
}

class AbortSignal extends EventTarget {
  #aborted = false;
  #reason;
  #onabort = null;
  #callOnabort;
  #sources = []; // For a signal from any(): the signals that can fire it.
  #followers = new Set(); // The signals from any() that this one can fire.

  constructor(permit) {
    if (permit !== PERMIT) {
      const { codedError } = require('internal/errors');
      throw codedError(
        TypeError,
        'ERR_ILLEGAL_CONSTRUCTOR',
        'Illegal constructor',
      );
    }
    super();
    insideOf(this).limit.most = 0; // Any amount of work may share a signal.
  }

  get aborted() {
    return this.#aborted;
  }

  get reason() {
    return this.#reason;
  }

  get onabort() {
    return this.#onabort;
  }

  // The handler keeps the place among the listeners that the first one took.
  set onabort(handler) {
    this.#onabort = typeof handler === 'function' ? handler : null;
    this.#callOnabort ??= (event) => this.#onabort?.(event);
    this.addEventListener('abort', this.#callOnabort);
  }

  throwIfAborted() {
    if (this.#aborted) throw this.#reason;
  }

  static abort(reason = defaultReason()) {
    const signal = new AbortSignal(PERMIT);
    fire(signal, reason);
    return signal;
  }

  // The timer does not keep the process alive.
  static timeout(delay) {
    validateUint32(delay, 'delay');
    const signal = new AbortSignal(PERMIT);
    const message = 'The operation was aborted due to timeout';
    const expire = () =>
      fire(signal, new DOMException(message, 'TimeoutError'));
    require('timers').setTimeout(expire, delay).unref();
    return signal;
  }

  static any(signals) {
    const list = listOfSignals(signals);
    const first = list.find((source) => source.#aborted);
    if (first) return AbortSignal.abort(first.#reason);
    const signal = new AbortSignal(PERMIT);
    signal.#sources = list.flatMap((source) =>
      source.#sources.length > 0 ? source.#sources : [source],
    );
    for (const source of signal.#sources) source.#followers.add(signal);
    return signal;
  }

  static {
    // Every follower reads as aborted before the first listener runs.
    fire = (signal, reason) => {
      if (signal.#aborted) return;
      const all = [signal, ...signal.#followers];
      for (const each of all) {
        each.#aborted = true;
        each.#reason = reason;
        for (const source of each.#sources) source.#followers.delete(each);
      }
      for (const each of all) each.dispatchEvent(trustedEvent('abort'));
    };
  }
}

function listOfSignals(signals) {
  const refuse = (...args) =>
    require('internal/errors').invalidArgType(...args);
  if (typeof signals?.[Symbol.iterator] !== 'function') {
    throw refuse('signals', 'Array', signals);
  }
  return Array.from(signals, (signal, i) => {
    if (signal instanceof AbortSignal) return signal;
    throw refuse(`signals[${i}]`, 'AbortSignal', signal);
  });
}

class AbortController {
  #signal = new AbortSignal(PERMIT);

  get signal() {
    return this.#signal;
  }

  abort(reason = defaultReason()) {
    fire(this.#signal, reason);
  }
}

showGetters(AbortSignal, ['aborted']);
showGetters(AbortController, ['signal']);

module.exports = { AbortController, AbortSignal };
