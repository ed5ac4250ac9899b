'use strict';
// The first JavaScript to run. It loads the runtime's other files on demand,
// and sets up the globals. What it exports, C calls through library_call().

// library.c passes its two natives in the places of these.
const compile = require;
const makeBinding = binding;

const modules = new Map();
const bindings = new Map();

function getBinding(name) {
  if (!bindings.has(name)) bindings.set(name, makeBinding(name));
  return bindings.get(name);
}

// Returns undefined if the runtime has no such file.
function load(name) {
  if (!modules.has(name)) {
    const body = compile(name);
    if (body === undefined) return undefined;
    const made = { exports: {} };
    modules.set(name, made);
    try {
      body(made.exports, load, made, getBinding, process);
    } catch (error) {
      modules.delete(name); // The stack may only have been full.
      throw error;
    }
  }
  return modules.get(name).exports;
}

const { defineLazy } = load('internal/lazy');
load('internal/process/setup');
const timers = load('internal/timers');

globalThis.global = globalThis;
Object.assign(globalThis, timers.globals);
globalThis.queueMicrotask = load('internal/process/tasks').queueMicrotask;
Object.defineProperty(globalThis, Symbol.toStringTag, {
  value: 'global',
  configurable: true,
});

const LAZY_GLOBALS = {
  'internal/abort': ['AbortController', 'AbortSignal'],
  'internal/clone': ['structuredClone'],
  'internal/dom_exception': ['DOMException'],
  'internal/event_target': ['CustomEvent', 'Event', 'EventTarget'],
  'internal/text': ['TextDecoder', 'TextEncoder'],
  'internal/url/search_params': ['URLSearchParams'],
  'internal/url/url': ['URL'],
  buffer: ['Buffer', 'atob', 'btoa'],
  perf_hooks: ['performance'],
};
for (const [file, names] of Object.entries(LAZY_GLOBALS)) {
  for (const name of names)
    defineLazy(globalThis, name, () => load(file)[name]);
}
defineLazy(globalThis, 'console', () => load('console'));
defineLazy(globalThis, 'crypto', () => load('crypto').webcrypto);
defineLazy(globalThis, 'process', () => process);

// The first line has the error's name and message as they are now, which may
// be long after it was made.
exports.formatStack = (error, frames) => {
  if (typeof Error.prepareStackTrace === 'function') {
    return Error.prepareStackTrace(error, frames);
  }
  return [Error.prototype.toString.call(error), ...frames].join('\n    at ');
};
exports.load = load;
exports.finishProcess = () => {
  process.hrtime.bigint = getBinding('process').bigint;
};
exports.runMain = (argv) => load('internal/modules/main').runMain(argv);
exports.queueEmptyImmediate = () => load('timers').setImmediate(() => {});
exports.describeUncaught = (thrown) =>
  load('internal/process/reports').describeUncaught(thrown);
