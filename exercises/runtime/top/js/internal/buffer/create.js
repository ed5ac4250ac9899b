'use strict';
// The Buffer class, and the ways to make one.

const {
  isArrayBuffer,
  outOfBounds,
  validateBytes,
} = require('internal/buffer/bytes');
const { codecFor } = require('internal/buffer/codecs');
const {
  validateArray,
  validateInteger,
  validateNumber,
} = require('internal/validate');

const MAX_LENGTH = Number.MAX_SAFE_INTEGER;

// Old programs call Buffer() without `new`, which a class would refuse. So it
// is a function that shares its prototype with the real class.
function Buffer(value, encodingOrOffset, length) {
  if (typeof value === 'number') return alloc(value);
  return from(value, encodingOrOffset, length);
}

class Bytes extends Uint8Array {}
Buffer.prototype = Bytes.prototype;
Buffer.prototype.constructor = Buffer;
Object.setPrototypeOf(Buffer, Uint8Array);
Object.defineProperty(Buffer, Symbol.species, {
  value: Bytes,
  configurable: true,
});
Buffer.poolSize = 8192;

let pool = new ArrayBuffer(0);
let poolUsed = 0;

// An ArrayBuffer is costly to make, so small buffers are cut from a shared one.
function allocUnsafe(size) {
  validateNumber(size, 'size', 0, MAX_LENGTH);
  if (size < 1 || size >= Buffer.poolSize >>> 1) return new Bytes(size);
  if (poolUsed + size > pool.byteLength) {
    pool = new ArrayBuffer(Buffer.poolSize);
    poolUsed = 0;
  }
  const buffer = new Bytes(pool, poolUsed, size);
  poolUsed += (buffer.length + 7) & ~7; // Any typed array can start here.
  return buffer;
}

function alloc(size, fill, encoding) {
  validateNumber(size, 'size', 0, MAX_LENGTH);
  const buffer = new Bytes(size);
  return fill === undefined || size === 0
    ? buffer
    : buffer.fill(fill, 0, buffer.length, encoding);
}

function fromString(text, encoding) {
  const isNamed = typeof encoding === 'string' && encoding !== '';
  const codec = codecFor(isNamed ? encoding : undefined);
  const buffer = allocUnsafe(codec.size(text));
  const size = codec.write(text, buffer, 0, buffer.length);
  return size === buffer.length ? buffer : buffer.subarray(0, size);
}

function fromArrayBuffer(memory, offset, length) {
  const start = Number(offset) || 0;
  const room = memory.byteLength - start;
  if (room < 0) throw outOfBounds('offset');
  if (length === undefined) return new Bytes(memory, start);
  if (length > room) throw outOfBounds('length');
  return new Bytes(memory, start, length > 0 ? length : 0);
}

function fromList(list) {
  if (typeof list.length !== 'number' || !(list.length > 0)) return new Bytes();
  const buffer = allocUnsafe(list.length);
  buffer.set(list);
  return buffer;
}

function fromObject(value, encodingOrOffset, length) {
  if (isArrayBuffer(value))
    return fromArrayBuffer(value, encodingOrOffset, length);
  const inner = value.valueOf?.() ?? value;
  if (inner !== value && ['string', 'object'].includes(typeof inner)) {
    return from(inner, encodingOrOffset, length);
  }
  if (value.length !== undefined || ArrayBuffer.isView(value))
    return fromList(value);
  if (value.type === 'Buffer' && Array.isArray(value.data))
    return fromList(value.data);
  const text = value[Symbol.toPrimitive]?.('string');
  return typeof text === 'string'
    ? fromString(text, encodingOrOffset)
    : undefined;
}

function from(value, encodingOrOffset, length) {
  if (typeof value === 'string') return fromString(value, encodingOrOffset);
  const isObject = typeof value === 'object' && value !== null;
  const buffer = isObject && fromObject(value, encodingOrOffset, length);
  if (buffer) return buffer;
  const expected = [
    'string',
    'Buffer',
    'ArrayBuffer',
    'Array',
    'Array-like Object',
  ];
  throw require('internal/errors').invalidArgType(
    'first argument',
    expected,
    value,
  );
}

function concat(list, length) {
  validateArray(list, 'list');
  if (list.length === 0) return new Bytes();
  if (length !== undefined) validateInteger(length, 'length', 0);
  let total = 0;
  for (const [i, part] of list.entries()) {
    validateBytes(part, `list[${i}]`);
    total += part.length;
  }
  const whole = allocUnsafe(length ?? total);
  let used = 0;
  for (const part of list) {
    const size = Math.min(part.length, whole.length - used);
    whole.set(size === part.length ? part : part.subarray(0, size), used);
    used += size;
  }
  return whole;
}

Object.assign(Buffer, {
  alloc,
  allocUnsafe,
  allocUnsafeSlow: (size) => alloc(size),
  concat,
  from,
  of: (...items) => fromList(items),
});

module.exports = { Buffer, MAX_LENGTH };
