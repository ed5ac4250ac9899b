'use strict';
// Between functions that take a callback and functions that return a promise.

const { validateFunction } = require('internal/validate');

const CUSTOM = Symbol.for('nodejs.util.promisify.custom');

// A function whose callback gets several results lists their names under this
// key, and its promise is then fulfilled with an object.
const RESULT_NAMES = Symbol('result names');

function markPromisified(fn) {
  return Object.defineProperty(fn, CUSTOM, { value: fn, configurable: true });
}

function promisify(original) {
  validateFunction(original, 'original');
  if (original[CUSTOM]) {
    validateFunction(original[CUSTOM], 'util.promisify.custom');
    return markPromisified(original[CUSTOM]);
  }
  const names = original[RESULT_NAMES];
  function promisified(...args) {
    return new Promise((resolve, reject) => {
      original.call(this, ...args, (error, ...results) => {
        if (error) reject(error);
        else if (names === undefined) resolve(results[0]);
        else resolve(Object.fromEntries(names.map((n, i) => [n, results[i]])));
      });
    });
  }
  Object.setPrototypeOf(promisified, Object.getPrototypeOf(original));
  const properties = Object.getOwnPropertyDescriptors(original);
  return Object.defineProperties(markPromisified(promisified), properties);
}
promisify.custom = CUSTOM;

// A callback would mistake a falsy reason for success.
function asError(reason) {
  if (reason) return reason;
  const error = require('internal/errors').codedError(
    Error,
    'ERR_FALSY_VALUE_REJECTION',
    'Promise was rejected with falsy value',
  );
  return Object.assign(error, { reason });
}

function callbackify(original) {
  validateFunction(original, 'original');
  function callbackified(...args) {
    validateFunction(args.at(-1), 'last argument');
    const callback = args.pop().bind(this);
    // In a tick, what the callback throws is not turned into a rejection.
    original.apply(this, args).then(
      (result) => process.nextTick(callback, null, result),
      (reason) => process.nextTick(() => callback(asError(reason))),
    );
  }
  return Object.defineProperties(callbackified, {
    ...Object.getOwnPropertyDescriptors(original),
    length: { value: original.length + 1 },
    name: { value: `${original.name}Callbackified` },
  });
}

module.exports = { RESULT_NAMES, callbackify, promisify };
