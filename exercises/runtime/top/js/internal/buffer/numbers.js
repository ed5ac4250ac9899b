'use strict';
// A Buffer's methods for numbers, from readUInt8 to writeDoubleBE.

const { outOfBounds } = require('internal/buffer/bytes');
const { validateInteger, validateNumber } = require('internal/validate');

// Every number passes through here, so that DataView does the conversions.
const scratch = new Uint8Array(8);
const view = new DataView(scratch.buffer);

function outOfRange(name, range, value) {
  return require('internal/errors').outOfRange(name, range, value);
}

function checkOffset(buffer, offset, size) {
  const last = buffer.length - size;
  if (Number.isInteger(offset) && offset >= 0 && offset <= last) return;
  validateNumber(offset, 'offset');
  if (Math.floor(offset) !== offset)
    throw outOfRange('offset', 'an integer', offset);
  if (last < 0) throw outOfBounds();
  throw outOfRange('offset', `>= 0 and <= ${last}`, offset);
}

function checkValue(value, size, isSigned) {
  const bits = 8 * size - (isSigned ? 1 : 0);
  const min = isSigned ? -(2 ** bits) : 0;
  const isWhole = typeof value === 'bigint';
  if (!(value < min || (isWhole ? value >= 2 ** bits : value > 2 ** bits - 1)))
    return;
  const n = isWhole ? 'n' : '';
  const limit = `2${n} ** ${bits}${n}`;
  const range =
    size <= 4
      ? `>= ${min} and <= ${2 ** bits - 1}`
      : `>= ${isSigned ? `-(${limit})` : `0${n}`} and < ${limit}`;
  throw outOfRange('value', range, value);
}

// Integers of one to six bytes, which a double holds exactly.
function readInteger(buffer, offset, size, isSigned, isLittle) {
  checkOffset(buffer, offset, size);
  let value = 0;
  for (let i = 0; i < size; i++) {
    value = value * 256 + buffer[offset + (isLittle ? size - 1 - i : i)];
  }
  const span = 256 ** size;
  return isSigned && value >= span / 2 ? value - span : value;
}

function writeInteger(buffer, value, offset, size, isSigned, isLittle) {
  checkValue(Number(value), size, isSigned);
  checkOffset(buffer, offset, size);
  let rest = Math.trunc(value);
  for (let i = 0; i < size; i++) {
    buffer[offset + (isLittle ? i : size - 1 - i)] = rest; // Keeps the low byte.
    rest = Math.floor(rest / 256);
  }
  return offset + size;
}

function define(name, read, write) {
  for (const spelling of [name, name.replace('UInt', 'Uint')]) {
    exports[`read${spelling}`] = read;
    exports[`write${spelling}`] = write;
  }
}

function defineInteger(name, size, isSigned, isLittle) {
  define(
    name,
    function read(offset = 0) {
      return readInteger(this, offset, size, isSigned, isLittle);
    },
    function write(value, offset = 0) {
      return writeInteger(this, value, offset, size, isSigned, isLittle);
    },
  );
}

function checkSize(size) {
  validateInteger(size, 'byteLength', -Infinity, Infinity);
  if (size < 1 || size > 6)
    throw outOfRange('byteLength', '>= 1 and <= 6', size);
  return size;
}

function defineAnySize(name, isSigned, isLittle) {
  define(
    name,
    function read(offset, size) {
      return readInteger(this, offset, checkSize(size), isSigned, isLittle);
    },
    function write(value, offset, size) {
      return writeInteger(
        this,
        value,
        offset,
        checkSize(size),
        isSigned,
        isLittle,
      );
    },
  );
}

// `type` is DataView's name for it.
function defineThroughView(name, type, size, isLittle) {
  const [get, set] = [view[`get${type}`], view[`set${type}`]];
  const isInteger = type.startsWith('Big');
  define(
    name,
    function read(offset = 0) {
      checkOffset(this, offset, size);
      for (let i = 0; i < size; i++) scratch[i] = this[offset + i];
      return get.call(view, 0, isLittle);
    },
    function write(value, offset = 0) {
      if (isInteger) checkValue(value, size, type === 'BigInt64');
      checkOffset(this, offset, size);
      set.call(view, 0, value, isLittle);
      for (let i = 0; i < size; i++) this[offset + i] = scratch[i];
      return offset + size;
    },
  );
}

defineInteger('Int8', 1, true, true);
defineInteger('UInt8', 1, false, true);
for (const [order, isLittle] of [
  ['LE', true],
  ['BE', false],
]) {
  for (const [type, isSigned] of [
    ['Int', true],
    ['UInt', false],
  ]) {
    defineInteger(`${type}16${order}`, 2, isSigned, isLittle);
    defineInteger(`${type}32${order}`, 4, isSigned, isLittle);
    defineAnySize(`${type}${order}`, isSigned, isLittle);
  }
  defineThroughView(`BigInt64${order}`, 'BigInt64', 8, isLittle);
  defineThroughView(`BigUInt64${order}`, 'BigUint64', 8, isLittle);
  defineThroughView(`Float${order}`, 'Float32', 4, isLittle);
  defineThroughView(`Double${order}`, 'Float64', 8, isLittle);
}
