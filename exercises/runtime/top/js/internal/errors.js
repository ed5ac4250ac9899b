'use strict';
// Errors that carry a `code`, as Node's do. Only the kinds that every module
// throws are here: a module makes its own with codedError().

const TYPE_NAMES = new Set([
  'string',
  'function',
  'number',
  'object',
  'Function',
  'Object',
  'boolean',
  'bigint',
  'symbol',
]);

function inspect(value, options) {
  return require('internal/inspect/inspect').inspect(value, options);
}

// Returns a `Base` whose stack and toString() begin "Name [CODE]: message".
// The stack starts at the caller of `skip`.
function codedError(Base, code, message, skip = codedError) {
  const error = new Base(message);
  const hidden = { configurable: true, writable: true };
  // V8 reads the name when the stack is first used, so lend it one till then.
  Object.defineProperties(error, {
    name: { ...hidden, value: `${error.name} [${code}]` },
    toString: { ...hidden, value: toStringWithCode },
  });
  Error.captureStackTrace(error, skip);
  error.stack = `${error.stack}`;
  delete error.name;
  error.code = code;
  return error;
}

function toStringWithCode() {
  return `${this.name} [${this.code}]: ${this.message}`;
}

// "a", "a or b", "a, b, or c".
function listOf(words, conjunction) {
  if (words.length <= 2) return words.join(` ${conjunction} `);
  return `${words.slice(0, -1).join(', ')}, ${conjunction} ${words.at(-1)}`;
}

// What follows "Received" in a message about a value of the wrong type.
function describeType(value) {
  if (value === null || value === undefined) return `${value}`;
  if (typeof value === 'function') return `function ${value.name}`;
  if (typeof value === 'object') {
    const name = value.constructor?.name;
    if (name !== undefined) return `an instance of ${name}`;
    return inspect(value, { depth: -1 });
  }
  if (typeof value !== 'string') {
    return `type ${typeof value} (${inspect(value)})`;
  }
  const text = value.length > 28 ? `${value.slice(0, 25)}...` : value;
  const quoted = text.includes("'") ? JSON.stringify(text) : `'${text}'`;
  return `type string (${quoted})`;
}

function describeExpected(expected) {
  const isClass = (word) => /^[A-Z][a-zA-Z0-9]*$/.test(word);
  const rest = expected.filter((word) => !TYPE_NAMES.has(word));
  const classes = rest.filter(isClass);
  const others = rest.filter((word) => !isClass(word));
  const types = expected
    .filter((word) => TYPE_NAMES.has(word))
    .map((word) => word.toLowerCase());
  if (classes.length > 0 && types.includes('object')) {
    types.splice(types.indexOf('object'), 1);
    classes.push('Object');
  }
  const parts = [];
  if (types.length > 0) {
    const lead = types.length > 1 ? 'one of type' : 'of type';
    parts.push(`${lead} ${listOf(types, 'or')}`);
  }
  if (classes.length > 0) parts.push(`an instance of ${listOf(classes, 'or')}`);
  if (others.length > 1) parts.push(`one of ${listOf(others, 'or')}`);
  if (others.length === 1) {
    parts.push(/[A-Z]/.test(others[0]) ? `an ${others[0]}` : others[0]);
  }
  return parts.join(' or ');
}

function roleOf(name) {
  return name.includes('.') ? 'property' : 'argument';
}

// `expected` is a type ('string'), a class ('Buffer') or a list of them.
function invalidArgType(name, expected, actual) {
  const subject = name.endsWith(' argument')
    ? name
    : `"${name}" ${roleOf(name)}`;
  const message =
    `The ${subject} must be ${describeExpected([expected].flat())}. ` +
    `Received ${describeType(actual)}`;
  return codedError(TypeError, 'ERR_INVALID_ARG_TYPE', message, invalidArgType);
}

function invalidArgValue(name, value, reason = 'is invalid') {
  let shown = inspect(value);
  if (shown.length > 128) shown = `${shown.slice(0, 128)}...`;
  const message = `The ${roleOf(name)} '${name}' ${reason}. Received ${shown}`;
  const code = 'ERR_INVALID_ARG_VALUE';
  return codedError(TypeError, code, message, invalidArgValue);
}

// `range` finishes the sentence "It must be ...".
function outOfRange(name, range, value) {
  const isWhole = Number.isInteger(value) || typeof value === 'bigint';
  const numericSeparator = isWhole && (value > 2 ** 32 || value < -(2 ** 32));
  const message =
    `The value of "${name}" is out of range. It must be ${range}. ` +
    `Received ${inspect(value, { numericSeparator })}`;
  return codedError(RangeError, 'ERR_OUT_OF_RANGE', message, outOfRange);
}

// A name may be a list of alternatives.
function missingArgs(...names) {
  const quoted = names.map((name) => `"${[name].flat().join('" or "')}"`);
  const noun = names.length > 1 ? 'arguments' : 'argument';
  const message = `The ${listOf(quoted, 'and')} ${noun} must be specified`;
  return codedError(TypeError, 'ERR_MISSING_ARGS', message, missingArgs);
}

// What an operation rejects with when its AbortSignal fires.
class AbortError extends Error {
  constructor(message = 'The operation was aborted', options = undefined) {
    super(message, options);
    this.code = 'ABORT_ERR';
    this.name = 'AbortError';
  }
}

module.exports = {
  AbortError,
  codedError,
  describeType,
  invalidArgType,
  invalidArgValue,
  missingArgs,
  outOfRange,
};
