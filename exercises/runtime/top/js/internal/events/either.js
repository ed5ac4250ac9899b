'use strict';
// The functions of require('events') that take an emitter or an EventTarget.

const EventEmitter = require('events');
const validate = require('internal/validate');

const targets = () => require('internal/event_target');

function refuse(name, expected, value) {
  return require('internal/errors').invalidArgType(name, expected, value);
}

// The inner workings of what should be an EventTarget, since it is no emitter.
function insideOf(target, name = 'emitter') {
  const inside = targets().insideOf(target);
  if (inside) return inside;
  throw refuse(name, ['EventEmitter', 'EventTarget'], target);
}

function getEventListeners(source, name) {
  if (typeof source.listeners === 'function') return source.listeners(name);
  return insideOf(source).callbacks(name);
}

function listenerCount(source, name) {
  if (typeof source.listenerCount === 'function') {
    return source.listenerCount(name);
  }
  return insideOf(source).callbacks(name).length;
}

function getMaxListeners(source) {
  if (typeof source?.getMaxListeners === 'function') {
    return EventEmitter.prototype.getMaxListeners.call(source);
  }
  return insideOf(source).limit.most;
}

function setMaxListeners(most = EventEmitter.defaultMaxListeners, ...sources) {
  validate.validateNumber(most, 'setMaxListeners', 0);
  if (sources.length === 0) EventEmitter.defaultMaxListeners = most;
  for (const source of sources) {
    if (typeof source.setMaxListeners === 'function') {
      source.setMaxListeners(most);
    } else {
      const { limit } = insideOf(source, 'eventTargets');
      Object.assign(limit, { most, hasWarned: false });
    }
  }
}

// Adds a listener to either kind, and returns a function that removes it. On an
// EventTarget, stopImmediatePropagation() cannot keep the event from it.
function listen(source, name, listener, once = false) {
  if (typeof source.on === 'function') {
    source[once ? 'once' : 'on'](name, listener);
    return () => source.removeListener(name, listener);
  }
  if (typeof source.addEventListener !== 'function') {
    throw refuse('emitter', 'EventEmitter', source);
  }
  source.addEventListener(name, listener, { once, [targets().INSISTS]: true });
  return () => source.removeEventListener(name, listener);
}

function addAbortListener(signal, listener) {
  if (signal === undefined) throw refuse('signal', 'AbortSignal', signal);
  validate.validateAbortSignal(signal, 'signal');
  validate.validateFunction(listener, 'listener');
  let stop;
  if (signal.aborted) {
    require('internal/process/tasks').queueMicrotask(() => listener());
  } else {
    stop = listen(signal, 'abort', listener, true);
  }
  return { __proto__: null, [Symbol.dispose]: () => stop?.() };
}

module.exports = {
  addAbortListener,
  getEventListeners,
  getMaxListeners,
  listen,
  listenerCount,
  setMaxListeners,
};
