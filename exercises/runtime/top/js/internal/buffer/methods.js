'use strict';
// A Buffer's methods for text, copying, comparing and searching.

const native = binding('buffer');
const { bytesOf, validateBytes } = require('internal/buffer/bytes');
const { codecFor } = require('internal/buffer/codecs');
const { Buffer } = require('internal/buffer/create');
const { validateInteger, validateString } = require('internal/validate');

const plain = Uint8Array.prototype;

function errors() {
  return require('internal/errors');
}

function clamp(number, max) {
  return Math.min(Math.max(Math.trunc(number) || 0, 0), max);
}

// An offset for copy(), which rounds rather than refuse a fraction.
function roundedOffset(value, name, max = Infinity) {
  const offset = Math.floor(value) || 0;
  if (offset >= 0 && offset <= max) return offset;
  const range = max === Infinity ? '>= 0' : `>= 0 && <= ${max}`;
  throw errors().outOfRange(name, range, offset);
}

function part(bytes, role, start = 0, end = bytes.length) {
  validateInteger(start, `${role}Start`, 0);
  validateInteger(end, `${role}End`, 0, bytes.length);
  return bytes.subarray(start, end);
}

function search(buffer, value, offset, encoding, isBackward) {
  if (typeof offset === 'string') {
    return search(buffer, value, undefined, offset, isBackward);
  }
  let from = Math.trunc(Number(offset));
  if (Number.isNaN(from)) from = isBackward ? buffer.length : 0;
  if (typeof value === 'number') {
    const find = isBackward ? plain.lastIndexOf : plain.indexOf;
    return find.call(buffer, value & 255, from);
  }
  const needle =
    typeof value === 'string' ? Buffer.from(value, encoding) : value;
  if (!(needle instanceof Uint8Array)) {
    const expected = ['number', 'string', 'Buffer', 'Uint8Array'];
    throw errors().invalidArgType('value', expected, value);
  }
  if (from < 0) from += buffer.length;
  const start = clamp(from, buffer.length);
  if (needle.length === 0) return start;
  if (!isBackward) return native.indexOf(needle, buffer, start, buffer.length);
  if (from < 0) return -1;
  const end = Math.min(start + needle.length, buffer.length);
  return native.lastIndexOf(needle, buffer, 0, end);
}

// Fills `target` with copies of `pattern`, doubling what is done each time.
function repeatInto(target, pattern) {
  target.set(pattern.subarray(0, target.length));
  for (let done = pattern.length; done < target.length; done *= 2) {
    target.copyWithin(done, 0, done);
  }
}

function swap(buffer, size) {
  if (buffer.length % size !== 0) {
    const message = `Buffer size must be a multiple of ${8 * size}-bits`;
    throw errors().codedError(RangeError, 'ERR_INVALID_BUFFER_SIZE', message);
  }
  for (let start = 0; start < buffer.length; start += size) {
    for (let i = start, j = start + size - 1; i < j; i++, j--) {
      [buffer[i], buffer[j]] = [buffer[j], buffer[i]];
    }
  }
  return buffer;
}

module.exports = {
  toString(encoding, start = 0, end = this.length) {
    const [from, to] = [clamp(start, this.length), clamp(end, this.length)];
    return to <= from ? '' : codecFor(encoding).read(this, from, to);
  },

  toJSON() {
    return { type: 'Buffer', data: Array.from(this) };
  },

  // write(text[, offset[, length]][, encoding])
  write(text, offset = 0, length = this.length, encoding = undefined) {
    if (typeof offset === 'string')
      return this.write(text, 0, undefined, offset);
    if (typeof length === 'string')
      return this.write(text, offset, undefined, length);
    validateString(text, 'argument');
    validateInteger(offset, 'offset', 0, this.length);
    validateInteger(length, 'length', 0, this.length);
    const end = Math.min(offset + length, this.length);
    return codecFor(encoding || undefined).write(text, this, offset, end);
  },

  // fill(value[, offset[, end]][, encoding])
  fill(value, offset = 0, end = this.length, encoding = undefined) {
    if (typeof offset === 'string')
      return this.fill(value, 0, undefined, offset);
    if (typeof end === 'string')
      return this.fill(value, offset, undefined, end);
    validateInteger(offset, 'offset', 0);
    validateInteger(end, 'end', 0, this.length);
    const isText = typeof value === 'string' && value !== '';
    if (!isText && !ArrayBuffer.isView(value)) {
      return plain.fill.call(this, value, offset, end);
    }
    const pattern = isText ? Buffer.from(value, encoding) : bytesOf(value);
    if (pattern.length === 0) throw errors().invalidArgValue('value', value);
    repeatInto(this.subarray(offset, end), pattern);
    return this;
  },

  // Unlike a typed array's slice(), this shares the memory.
  slice(start, end) {
    return this.subarray(start, end);
  },

  copy(target, targetStart = 0, sourceStart = 0, sourceEnd = this.length) {
    if (!ArrayBuffer.isView(target)) validateBytes(target, 'target');
    const to = roundedOffset(targetStart, 'targetStart');
    const from = roundedOffset(sourceStart, 'sourceStart', this.length);
    const end = Math.min(roundedOffset(sourceEnd, 'sourceEnd'), this.length);
    const size = Math.min(end - from, target.byteLength - to);
    if (size <= 0) return 0;
    bytesOf(target).set(this.subarray(from, from + size), to);
    return size;
  },

  equals(other) {
    validateBytes(other, 'otherBuffer');
    return this.length === other.length && native.compare(this, other) === 0;
  },

  compare(target, targetStart, targetEnd, sourceStart, sourceEnd) {
    validateBytes(target, 'target');
    const theirs = part(target, 'target', targetStart, targetEnd);
    return native.compare(part(this, 'source', sourceStart, sourceEnd), theirs);
  },

  indexOf(value, offset, encoding) {
    return search(this, value, offset, encoding, false);
  },

  lastIndexOf(value, offset, encoding) {
    return search(this, value, offset, encoding, true);
  },

  includes(value, offset, encoding) {
    return this.indexOf(value, offset, encoding) !== -1;
  },

  swap16() {
    return swap(this, 2);
  },

  swap32() {
    return swap(this, 4);
  },

  swap64() {
    return swap(this, 8);
  },

  [Symbol.for('nodejs.util.inspect.custom')](_, options, inspect) {
    const { hexDump } = require('internal/inspect/collections');
    const parts = [hexDump(this, require('buffer').INSPECT_MAX_BYTES)];
    for (const key of binding('v8').nonIndexKeys(this, false)) {
      const flat = { ...options, breakLength: Infinity, compact: true };
      parts.push(`${String(key)}: ${inspect(this[key], flat)}`);
    }
    return `<${this.constructor.name} ${parts.filter(Boolean).join(', ')}>`;
  },
};
