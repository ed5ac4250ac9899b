'use strict';
// Where an emitter keeps its entries. `_events` maps each name to a bare
// function, or to an array of two or more; `_eventsCount` counts the names.
// Packages rely on both. Which entry goes where is decided in C.

// Set on an emitter that brought its own `_events`, whose keys are to stay.
const kShapeMode = Symbol('shapeMode');

function clear(emitter) {
  emitter._events = { __proto__: null };
  emitter._eventsCount = 0;
}

// A new array, whichever way the entries are stored.
function entriesOf(emitter, name) {
  const stored = emitter._events?.[name];
  if (stored === undefined) return [];
  return typeof stored === 'function' ? [stored] : [...stored];
}

function forget(emitter, name) {
  emitter._eventsCount--;
  if (emitter[kShapeMode]) emitter._events[name] = undefined;
  else delete emitter._events[name];
}

// This and remove() return what is stored afterwards.
function insert(emitter, name, index, entry) {
  const events = emitter._events;
  const stored = events[name];
  if (stored === undefined) {
    events[name] = entry;
    emitter._eventsCount++;
  } else if (typeof stored === 'function') {
    events[name] = index === 0 ? [entry, stored] : [stored, entry];
  } else {
    stored.splice(index, 0, entry);
  }
  return events[name];
}

function remove(emitter, name, index) {
  const events = emitter._events;
  const stored = events[name];
  if (typeof stored === 'function') {
    forget(emitter, name);
  } else if (stored !== undefined) {
    stored.splice(index, 1);
    if (stored.length === 1) events[name] = stored[0];
  }
  return events[name];
}

module.exports = { clear, entriesOf, forget, insert, kShapeMode, remove };
