'use strict';
// Prints generated values under generated options, one JSON line for each.
// Usage: inspect_values.js SEED COUNT

const { format, inspect } = require('util');

let state = Number(process.argv[2]);

// A whole number below `limit`, from a linear congruential generator.
function below(limit) {
  state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
  return Math.floor((state / 2 ** 32) * limit);
}

const pick = (choices) => choices[below(choices.length)];
const times = (count, make) => Array.from({ length: count }, make);

const PIECES = [
  ...['a', 'word', 'two words', ' ', '\n', '\t', "'", '"', '`', '${', '\\'],
  ...['\0', '\x7f', 'é', '漢字', '😀', '\ud800', 'x'.repeat(30), '%'],
];
const KEYS = [
  ...['a', 'b', 'name', 'message', 'longerPropertyName', 'a-b', '$', '_x'],
  ...['7', '', "it's", '__proto__', 'é', Symbol('key'), Symbol("a'\n")],
];

const string = () =>
  times(pick([0, 1, 1, 2, 3, 9]), () => pick(PIECES)).join('');
const number = () => below(10 ** below(8)) / pick([1, 1, 1, -1, 8, 1000]);
const oddity = () =>
  pick([null, undefined, true, NaN, -0, -Infinity, 1e21, 1e-7, Symbol('s')]);
const bigint = () => BigInt(below(2e6) - 1e6) ** BigInt(below(4));
const primitive = () => pick([string, number, number, oddity, bigint])();

class Point {}
class Stack extends Array {}
class Registry extends Map {}
class HttpError extends Error {}
class Failure extends TypeError {}
class Tagged {
  get [Symbol.toStringTag]() {
    return 'Label';
  }
}

// Real frames differ from one runtime to another, so these are invented.
function error(child) {
  const options = below(3) === 0 ? { cause: child() } : {};
  const made = below(8)
    ? new (pick([Error, RangeError, HttpError, Failure]))(string(), options)
    : new AggregateError(times(below(3), child), string());
  const frames = times(pick([0, 1, 2, 6]), (_, i) => `\n    at f (a.js:${i})`);
  const stack = `${made}${frames.join('')}`;
  delete made.stack;
  return Object.defineProperty(made, 'stack', { value: stack });
}

function sparse(child) {
  const array = new Array(below(12));
  times(below(5), () => (array[below(20)] = child()));
  return array;
}

function rejected(child) {
  const promise = Promise.reject(child());
  promise.catch(() => {});
  return promise;
}

function custom(child) {
  const shown = pick([string, child])();
  return Object.create({ [inspect.custom]: () => shown });
}

const few = (child) => times(below(5), child);
const pairs = (child) => few(() => [child(), child()]);
const view = () => pick(['keys', 'values', 'entries']);

const MAKERS = [
  ...times(6, () => () => ({})),
  ...times(4, () => few),
  () =>
    times(pick([7, 9, 17, 40, 101, 130]), pick([number, string, primitive])),
  () => times(below(30), () => below(200)),
  (child) => times(7, child),
  sparse,
  error,
  error,
  rejected,
  custom,
  () => new (pick([Point, Tagged, WeakMap, WeakSet]))(),
  () => Object.create(pick([null, Object.create(null), { inherited: 1 }])),
  (child) => Stack.from(few(child)),
  (child) => new (pick([Map, Registry]))(pairs(child)),
  (child) => new Set(few(child)),
  (child) => new Map(pairs(child))[view()](),
  (child) => new Set(few(child))[view()](),
  (child) => Promise.resolve(child()),
  () => new Promise(() => {}),
  () => pick([Uint8Array, Int16Array, Float64Array]).from(few(number)),
  () => Uint8Array.from(times(below(120), number)).buffer,
  () => new DataView(new ArrayBuffer(4), 1),
  () => Object(primitive()),
  () => new Date(pick([0, 1e12, NaN])),
  () => new RegExp(pick(['a+', '/', '[\\d]']), pick(['', 'gi'])),
  () => pick([function named() {}, () => {}, async () => {}, function* g() {}]),
  () => pick([class {}, class Cat extends Point {}, Point.bind(null)]),
  () => (function* () {})(),
  () => new Proxy(few(number), {}),
  (child) =>
    (function () {
      return arguments;
    })(...few(child)),
];

function addProperty(object, child) {
  const value = child();
  // Node fails to print a function that a getter returns.
  const get = () => (typeof value === 'function' ? 0 : value);
  const descriptor = pick([
    ...times(8, () => ({ value })),
    { get },
    { get, set() {} },
    { set() {} },
  ]);
  const key = pick(KEYS);
  const flags = { configurable: true, enumerable: key === '7' || below(9) > 0 };
  const isError = object instanceof Error;
  if (isError && (key === 'name' || key === 'message')) return;
  if (typeof object === 'function' && key === 'name') return;
  Reflect.defineProperty(object, key, { ...descriptor, ...flags });
}

function generate(depth, ancestors) {
  if (depth === 0 || below(4) === 0) return primitive();
  if (ancestors.length > 0 && below(15) === 0) return pick(ancestors);
  const object = pick(MAKERS)(() => generate(depth - 1, ancestors));
  if (ancestors.includes(object)) return object;
  const isRecord = Object.getPrototypeOf(object) === Object.prototype;
  const count = isRecord ? below(6) : pick([0, 0, 0, 1, 2]);
  const child = () => generate(depth - 1, [...ancestors, object]);
  times(count, () => addProperty(object, child));
  return object;
}

const OPTIONS = {
  breakLength: [20, 60, 120, Infinity],
  colors: [true],
  compact: [false, true, 1, 5],
  customInspect: [false],
  depth: [-1, 0, 1, 4, null],
  getters: [true, 'get', 'set'],
  maxArrayLength: [0, 2, 10, null],
  maxStringLength: [0, 5, null],
  showHidden: [true],
  showProxy: [true],
  sorted: [true],
};

function sample() {
  const value = generate(1 + below(4), []);
  if (below(10) === 0) {
    const template = pick(['%s', '%O|%%', '%o', 'a %c%s', '%x', '']);
    const isPrintable = template !== '%s' || !(value instanceof Function);
    return { template, text: format(template, isPrintable && value, 1) };
  }
  if (below(50) === 0) {
    // Kept apart because Node garbles -0 and 1e-7 under this option.
    const numbers = [number() || 1, bigint()];
    return { text: inspect(numbers, { numericSeparator: true }) };
  }
  const names = times(below(3), () => pick(Object.keys(OPTIONS)));
  const options = Object.fromEntries(names.map((n) => [n, pick(OPTIONS[n])]));
  // Together they reach getters that throw, with each runtime's own stack.
  if (options.showHidden) delete options.getters;
  return { options, text: inspect(value, options) };
}

const lines = times(Number(process.argv[3]), () => JSON.stringify(sample()));
console.log(lines.join('\n'));
