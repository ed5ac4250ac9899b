'use strict';
// Binary data of any kind, seen as bytes.

const { typeOf } = binding('v8');

function isArrayBuffer(value) {
  return typeof value === 'object' && typeOf(value).endsWith('ArrayBuffer');
}

function isBinary(value) {
  return ArrayBuffer.isView(value) || isArrayBuffer(value);
}

// A Uint8Array over the same memory as a view or an ArrayBuffer.
function bytesOf(data) {
  if (!ArrayBuffer.isView(data)) return new Uint8Array(data);
  return new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
}

function validateBytes(value, name) {
  if (value instanceof Uint8Array) return;
  const { invalidArgType } = require('internal/errors');
  throw invalidArgType(name, ['Buffer', 'Uint8Array'], value);
}

function outOfBounds(name) {
  const message = name
    ? `"${name}" is outside of buffer bounds`
    : 'Attempt to access memory outside buffer bounds';
  const { codedError } = require('internal/errors');
  return codedError(RangeError, 'ERR_BUFFER_OUT_OF_BOUNDS', message);
}

module.exports = {
  bytesOf,
  isArrayBuffer,
  isBinary,
  outOfBounds,
  validateBytes,
};
