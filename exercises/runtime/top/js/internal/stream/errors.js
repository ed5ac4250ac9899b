'use strict';
// The errors that only streams have.

const MESSAGES = {
  ERR_METHOD_NOT_IMPLEMENTED: (name) => `The ${name} method is not implemented`,
  ERR_MULTIPLE_CALLBACK: () => 'Callback called multiple times',
  ERR_STREAM_ALREADY_FINISHED: (name) =>
    `Cannot call ${name} after a stream was finished`,
  ERR_STREAM_CANNOT_PIPE: () => 'Cannot pipe, not readable',
  ERR_STREAM_DESTROYED: (name) =>
    `Cannot call ${name} after a stream was destroyed`,
  ERR_STREAM_PREMATURE_CLOSE: () => 'Premature close',
  ERR_STREAM_PUSH_AFTER_EOF: () => 'stream.push() after EOF',
  ERR_STREAM_UNABLE_TO_PIPE: () =>
    'Cannot pipe to a closed or destroyed stream',
  ERR_STREAM_UNSHIFT_AFTER_END_EVENT: () => 'stream.unshift() after end event',
  ERR_STREAM_WRITE_AFTER_END: () => 'write after end',
};

const TYPE_MESSAGES = {
  ERR_ILLEGAL_CONSTRUCTOR: () => 'Illegal constructor',
  ERR_INVALID_RETURN_VALUE: (expected, name, value) =>
    `Expected ${expected} to be returned from the "${name}" function but ` +
    `got ${general().describeType(value)}.`,
  ERR_STREAM_NULL_VALUES: () => 'May not write null values to stream',
  ERR_UNKNOWN_ENCODING: (name) =>
    `Unknown encoding: ${require('util').format('%s', name)}`,
};

// The errors that every module has, loaded on the first failure.
function general() {
  return require('internal/errors');
}

function streamError(code, ...details) {
  const Base = code in MESSAGES ? Error : TypeError;
  const message = (MESSAGES[code] ?? TYPE_MESSAGES[code])(...details);
  return general().codedError(Base, code, message, streamError);
}

function invalidChunk(chunk) {
  const expected = ['string', 'Buffer', 'TypedArray', 'DataView'];
  return general().invalidArgType('chunk', expected, chunk);
}

function abortError(signal) {
  const { AbortError } = general();
  return new AbortError(undefined, signal && { cause: signal.reason });
}

// One error that tells of both, either of which may be missing. It has the
// message and the code of `main`.
function joinErrors(other, main) {
  if (!other || !main || other === main) return other || main;
  if (Array.isArray(main.errors)) {
    main.errors.push(other);
    return main;
  }
  const both = new AggregateError([main, other], main.message);
  return Object.assign(both, { code: main.code });
}

module.exports = { abortError, general, invalidChunk, joinErrors, streamError };
