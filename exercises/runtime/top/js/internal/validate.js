'use strict';
// Argument checks. Each returns nothing, or throws the error that Node throws
// for the argument called `name`.

// Loaded on the first failure: a correct program never pays for it.
function errors() {
  return require('internal/errors');
}

function validateType(value, name, type) {
  if (typeof value !== type) throw errors().invalidArgType(name, type, value);
}

function validateFunction(value, name) {
  validateType(value, name, 'function');
}

function validateString(value, name) {
  validateType(value, name, 'string');
}

function validateBoolean(value, name) {
  validateType(value, name, 'boolean');
}

// Either bound may be left out. NaN passes only when both are.
function validateNumber(value, name, min, max) {
  validateType(value, name, 'number');
  const fits =
    (min === undefined || value >= min) && (max === undefined || value <= max);
  if (fits) return;
  const bounds = [];
  if (min !== undefined) bounds.push(`>= ${min}`);
  if (max !== undefined) bounds.push(`<= ${max}`);
  throw errors().outOfRange(name, bounds.join(' && '), value);
}

function validateInteger(
  value,
  name,
  min = Number.MIN_SAFE_INTEGER,
  max = Number.MAX_SAFE_INTEGER,
) {
  validateType(value, name, 'number');
  if (!Number.isInteger(value)) {
    throw errors().outOfRange(name, 'an integer', value);
  }
  validateNumber(value, name, min, max);
}

function validateInt32(value, name, min = -(2 ** 31), max = 2 ** 31 - 1) {
  validateInteger(value, name, min, max);
}

function validateUint32(value, name, positive = false) {
  validateInteger(value, name, positive ? 1 : 0, 2 ** 32 - 1);
}

// Refuses null, arrays and functions too.
function validateObject(value, name) {
  if (value === null || typeof value !== 'object' || Array.isArray(value)) {
    throw errors().invalidArgType(name, 'Object', value);
  }
}

function validateArray(value, name) {
  if (!Array.isArray(value)) {
    throw errors().invalidArgType(name, 'Array', value);
  }
}

// Accepts a Buffer, any other typed array, or a DataView.
function validateBuffer(value, name = 'buffer') {
  if (!ArrayBuffer.isView(value)) {
    const expected = ['Buffer', 'TypedArray', 'DataView'];
    throw errors().invalidArgType(name, expected, value);
  }
}

function validateOneOf(value, name, choices) {
  if (choices.includes(value)) return;
  const shown = choices.map((c) => (typeof c === 'string' ? `'${c}'` : `${c}`));
  const reason = `must be one of: ${shown.join(', ')}`;
  throw errors().invalidArgValue(name, value, reason);
}

// Accepts undefined, since a signal is always optional.
function validateAbortSignal(signal, name) {
  if (signal === undefined) return;
  if (signal === null || typeof signal !== 'object' || !('aborted' in signal)) {
    throw errors().invalidArgType(name, 'AbortSignal', signal);
  }
}

module.exports = {
  validateAbortSignal,
  validateArray,
  validateBoolean,
  validateBuffer,
  validateFunction,
  validateInt32,
  validateInteger,
  validateNumber,
  validateObject,
  validateOneOf,
  validateString,
  validateUint32,
};
