'use strict';
// The buffer module, put together from internal/buffer/.

const { bytesOf, isBinary, validateBytes } = require('internal/buffer/bytes');
const { findCodec, isUtf8, utf8 } = require('internal/buffer/codecs');
const { Buffer, MAX_LENGTH } = require('internal/buffer/create');

const MAX_STRING_LENGTH = 2 ** 29 - 24; // V8's limit on 64-bit machines.

function errors() {
  return require('internal/errors');
}

Object.assign(
  Buffer.prototype,
  require('internal/buffer/methods'),
  require('internal/buffer/numbers'),
);
Buffer.prototype.toLocaleString = Buffer.prototype.toString;

Object.assign(Buffer, {
  byteLength(value, encoding) {
    if (typeof value === 'string') {
      return ((encoding && findCodec(encoding)) || utf8).size(value);
    }
    if (isBinary(value)) return value.byteLength;
    throw errors().invalidArgType(
      'string',
      ['string', 'Buffer', 'ArrayBuffer'],
      value,
    );
  },
  compare(a, b) {
    validateBytes(a, 'buf1');
    validateBytes(b, 'buf2');
    return binding('buffer').compare(a, b);
  },
  isBuffer: (value) => value instanceof Buffer,
  isEncoding: (name) => typeof name === 'string' && Boolean(findCodec(name)),
});

function invalidCharacter(message = 'Invalid character') {
  const { DOMException } = require('internal/dom_exception');
  return new DOMException(message, 'InvalidCharacterError');
}

function btoa(...args) {
  if (args.length === 0) throw errors().missingArgs('input');
  const text = `${args[0]}`;
  if (/[\u0100-\uffff]/.test(text)) throw invalidCharacter();
  return Buffer.from(text, 'latin1').toString('base64');
}

function atob(...args) {
  if (args.length === 0) throw errors().missingArgs('input');
  const text = `${args[0]}`.replace(/[\t\n\f\r ]/g, '');
  const digits = text.length % 4 === 0 ? text.replace(/==?$/, '') : text;
  if (/[^A-Za-z0-9+/]/.test(digits)) throw invalidCharacter();
  if (digits.length % 4 === 1) {
    throw invalidCharacter(
      'The string to be decoded is not correctly encoded.',
    );
  }
  return Buffer.from(digits, 'base64').toString('latin1');
}

function checkedBytes(input) {
  if (isBinary(input)) return bytesOf(input);
  throw errors().invalidArgType(
    'input',
    ['ArrayBuffer', 'Buffer', 'TypedArray'],
    input,
  );
}

module.exports = {
  Buffer,
  INSPECT_MAX_BYTES: 50,
  atob,
  btoa,
  constants: { MAX_LENGTH, MAX_STRING_LENGTH },
  isAscii: (input) => checkedBytes(input).every((byte) => byte < 128),
  isUtf8: (input) => isUtf8(checkedBytes(input)),
  kMaxLength: MAX_LENGTH,
  kStringMaxLength: MAX_STRING_LENGTH,
};
