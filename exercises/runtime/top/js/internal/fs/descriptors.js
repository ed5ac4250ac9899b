'use strict';
// Operations on an open file, as generators of steps (internal/steps.js).

const { toBytes, toDescriptor } = require('internal/fs/arguments');
const { call } = require('internal/fs/calls');
const { latestStats } = require('internal/fs/stats');
const validate = require('internal/validate');

function isOptions(value) {
  return typeof value === 'object' && !ArrayBuffer.isView(value);
}

function checkLength(length, room) {
  if (length >= 0 && length <= room) return;
  const range = length < 0 ? '>= 0' : `<= ${room}`;
  throw require('internal/errors').outOfRange('length', range, length);
}

// -1 stands for the descriptor's own position.
function toPosition(value) {
  const position = typeof value === 'bigint' ? Number(value) : (value ?? -1);
  if (typeof position !== 'number') {
    const { invalidArgType } = require('internal/errors');
    throw invalidArgType('position', ['integer', 'bigint'], value);
  }
  validate.validateInteger(position, 'position', -1);
  return position;
}

// The three numbers may come as options, and so may the buffer.
function* read(fd, buffer, offset, length, position) {
  if (buffer === undefined || isOptions(buffer)) {
    const room = buffer?.buffer ?? require('buffer').Buffer.alloc(16384);
    validate.validateBuffer(room);
    return yield* read(fd, room, buffer ?? {});
  }
  if (offset !== null && isOptions(offset)) {
    return yield* read(
      fd,
      buffer,
      +(offset.offset ?? 0),
      offset.length,
      offset.position,
    );
  }
  toDescriptor(fd);
  validate.validateBuffer(buffer);
  const start = offset ?? 0;
  validate.validateInteger(start, 'offset', 0);
  const room = buffer.byteLength - start;
  const size = (length ?? room) | 0;
  if (size === 0) return { bytesRead: 0, buffer };
  checkLength(size, room);
  const from = toPosition(position);
  return {
    bytesRead: yield call('read', fd, buffer, start, size, from),
    buffer,
  };
}

function* writeBytes(fd, bytes, offset, length, position) {
  validate.validateInteger(offset, 'offset', 0);
  const room = bytes.byteLength - offset;
  if (room < 0) {
    const { outOfRange } = require('internal/errors');
    throw outOfRange('offset', `<= ${bytes.byteLength}`, offset);
  }
  const size = typeof length === 'number' ? length : room;
  checkLength(size, room);
  validate.validateInt32(size, 'length', 0);
  const to = Number.isSafeInteger(position) ? position : -1;
  return yield call('write', fd, bytes, offset, size, to);
}

// After a string come (position, encoding); after bytes, (offset, length,
// position) or the same as options.
function* write(fd, buffer, ...rest) {
  toDescriptor(fd);
  const isText = typeof buffer === 'string';
  const bytes = toBytes(buffer, isText ? rest[1] : undefined, 'buffer');
  let [offset, length, position] = isText ? [0, undefined, rest[0]] : rest;
  if (isOptions(offset)) ({ offset, length, position } = offset ?? {});
  const count = yield* writeBytes(fd, bytes, offset ?? 0, length, position);
  return { bytesWritten: count, buffer };
}

function* fstat(fd, options) {
  yield call('fstat', toDescriptor(fd));
  return latestStats(options);
}

function* ftruncate(fd, length = 0) {
  validate.validateInteger(length, 'len');
  yield call('ftruncate', toDescriptor(fd), Math.max(length, 0));
}

function plain(name) {
  return function* (fd) {
    yield call(name, toDescriptor(fd));
  };
}

module.exports = {
  close: plain('close'),
  fdatasync: plain('fdatasync'),
  fstat,
  fsync: plain('fsync'),
  ftruncate,
  read,
  write,
};
