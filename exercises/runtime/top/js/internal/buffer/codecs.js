'use strict';
// The encodings. Each is an object with:
//
//   name
//   size(text)                      how many bytes the text stands for, at most
//   write(text, bytes, start, end)  stores what fits; returns how many bytes
//   read(bytes, start, end)         returns the text

const native = binding('buffer');

function codec(name, size, write, read) {
  return { name, size, write, read };
}

function readAscii(bytes, start, end) {
  const low = Uint8Array.from(bytes.subarray(start, end), (byte) => byte & 127);
  return native.readLatin1(low, 0, low.length);
}

// Stops at the first pair that is not hexadecimal.
function writeHex(text, bytes, start, end) {
  const bad = text.search(/[^0-9a-f]/i);
  const size = Math.min((bad < 0 ? text.length : bad) >>> 1, end - start);
  return native.writeHex(text.slice(0, 2 * size), bytes, start, end);
}

function base64Size(text) {
  const padding = /={0,2}$/.exec(text.slice(-2))[0].length;
  return Math.floor(((text.length - padding) * 3) / 4);
}

// Takes either alphabet, skips what is in neither, and stops at padding.
function writeBase64(text, bytes, start, end) {
  const digits = text
    .split('=', 1)[0]
    .replaceAll('-', '+')
    .replaceAll('_', '/')
    .replace(/[^A-Za-z0-9+/]/g, '');
  const size = Math.min(base64Size(digits), end - start);
  const groups = digits.padEnd(Math.ceil(digits.length / 4) * 4, 'A');
  return native.writeBase64(groups, bytes, start, start + size);
}

function readBase64Url(bytes, start, end) {
  const text = native.readBase64(bytes, start, end);
  return text.split('=', 1)[0].replaceAll('+', '-').replaceAll('/', '_');
}

const lengthOf = (text) => text.length;
const utf8 = codec('utf8', native.utf8Size, native.writeUtf8, native.readUtf8);
const latin1 = codec('latin1', lengthOf, native.writeLatin1, native.readLatin1);
const utf16le = codec(
  'utf16le',
  (text) => text.length * 2,
  native.writeUtf16,
  native.readUtf16,
);

const CODECS = new Map(
  Object.entries({
    utf8,
    'utf-8': utf8,
    latin1,
    binary: latin1,
    utf16le,
    'utf-16le': utf16le,
    ucs2: utf16le,
    'ucs-2': utf16le,
    ascii: codec('ascii', lengthOf, native.writeLatin1, readAscii),
    hex: codec(
      'hex',
      (text) => text.length >>> 1,
      writeHex,
      (bytes, start, end) => native.readHex(bytes, start, end).toLowerCase(),
    ),
    base64: codec('base64', base64Size, writeBase64, native.readBase64),
    base64url: codec('base64url', base64Size, writeBase64, readBase64Url),
  }),
);

// Returns undefined for an encoding that does not exist.
function findCodec(encoding) {
  return CODECS.get(encoding) ?? CODECS.get(`${encoding}`.toLowerCase());
}

// UTF-8 when no encoding is given; throws for one that does not exist.
function codecFor(encoding) {
  const found = encoding === undefined ? utf8 : findCodec(encoding);
  if (found) return found;
  const { codedError } = require('internal/errors');
  const message = `Unknown encoding: ${encoding}`;
  throw codedError(TypeError, 'ERR_UNKNOWN_ENCODING', message);
}

// Decoding replaces whatever is invalid, so only valid bytes come back intact.
function isUtf8(bytes) {
  const text = utf8.read(bytes, 0, bytes.length);
  if (!text.includes('\ufffd')) return true;
  const again = new Uint8Array(utf8.size(text));
  utf8.write(text, again, 0, again.length);
  return native.compare(bytes, again) === 0;
}

module.exports = { codecFor, findCodec, isUtf8, utf8 };
