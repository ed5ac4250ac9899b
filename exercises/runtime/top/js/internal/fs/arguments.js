'use strict';
// The arguments of file operations. Each function returns one in the form that
// the binding takes, or throws Node's error for it.

const { constants } = require('internal/fs/calls');
const validate = require('internal/validate');

const { O_APPEND, O_CREAT, O_EXCL, O_RDWR, O_SYNC, O_TRUNC } = constants;
const FLAG = /^(?:(?:r|rs|sr|w|wx|xw|a|ax|xa|as|sa)\+?)$/;
const FLAG_LETTERS = {
  r: 0,
  w: O_CREAT | O_TRUNC,
  a: O_CREAT | O_APPEND,
  x: O_EXCL,
  s: O_SYNC,
  '+': O_RDWR,
};
const NO_OPTIONS = Object.freeze({});

function errors() {
  return require('internal/errors');
}

function bufferFrom(...args) {
  return require('buffer').Buffer.from(...args);
}

function toPath(value, name = 'path') {
  if (typeof value?.href === 'string' && value.protocol) {
    return toPath(require('internal/file_url').pathOfUrl(value.href), name);
  }
  if (typeof value !== 'string' && !(value instanceof Uint8Array)) {
    throw errors().invalidArgType(name, ['string', 'Buffer', 'URL'], value);
  }
  const path = typeof value === 'string' ? value : `${bufferFrom(value)}`;
  if (!path.includes('\0')) return path;
  const reason = 'must be a string, Uint8Array, or URL without null bytes';
  throw errors().invalidArgValue(name, value, reason);
}

function toDescriptor(value) {
  validate.validateInt32(value, 'fd', 0);
  return value;
}

function toFlags(value, name = 'flags') {
  if (value === undefined || value === null || value === 'r') return 0;
  if (typeof value === 'number') {
    validate.validateInt32(value, name);
    return value;
  }
  if (typeof value !== 'string' || !FLAG.test(value)) {
    throw errors().invalidArgValue('flags', value);
  }
  let flags = /[r+]/.test(value) ? 0 : constants.O_WRONLY;
  for (const letter of value) flags |= FLAG_LETTERS[letter];
  return flags;
}

function toMode(value, fallback) {
  if (typeof value === 'string') {
    if (/^[0-7]+$/.test(value)) return toMode(Number.parseInt(value, 8));
    const reason = 'must be a 32-bit unsigned integer or an octal string';
    throw errors().invalidArgValue('mode', value, reason);
  }
  validate.validateUint32(value ?? fallback, 'mode');
  return value ?? fallback;
}

// Options may also be the name of an encoding.
function toOptions(value) {
  if (value === undefined || value === null) return NO_OPTIONS;
  if (typeof value !== 'string' && typeof value !== 'object') {
    throw errors().invalidArgType('options', ['string', 'Object'], value);
  }
  const options = typeof value === 'string' ? { encoding: value } : value;
  const { encoding, signal } = options;
  const { Buffer } = require('buffer');
  if (encoding && encoding !== 'buffer' && !Buffer.isEncoding(encoding)) {
    throw errors().invalidArgValue('encoding', encoding, 'is invalid encoding');
  }
  validate.validateAbortSignal(signal, 'options.signal');
  return options;
}

function toBytes(data, encoding, name) {
  if (ArrayBuffer.isView(data)) return data;
  if (typeof data === 'string') return bufferFrom(data, encoding);
  const expected = ['string', 'Buffer', 'TypedArray', 'DataView'];
  throw errors().invalidArgType(name, expected, data);
}

// A name from the system, in the encoding that was asked for.
function encodeName(name, { encoding }) {
  if (!encoding || encoding === 'utf8') return name;
  const bytes = bufferFrom(name);
  return encoding === 'buffer' ? bytes : bytes.toString(encoding);
}

module.exports = {
  encodeName,
  toBytes,
  toDescriptor,
  toFlags,
  toMode,
  toOptions,
  toPath,
};
