'use strict';
// fs.ReadStream and fs.WriteStream.

const fs = require('fs');
const { toDescriptor, toOptions, toPath } = require('internal/fs/arguments');
const { general, streamError } = require('internal/stream/errors');
const { inherit } = require('internal/stream/legacy');
const { fail } = require('internal/stream/life');
const { defineAccessors, stateOf } = require('internal/stream/state');
const validate = require('internal/validate');
const { Readable, Writable, finished } = require('stream');

// { calls, isBusy, whenIdle, wasOffered }: the functions to use, which a
// program may replace, and whether the pool is using the descriptor.
const FILE = Symbol('file');

// A FileHandle must learn that its descriptor has been closed.
function callsFor(handle) {
  const close = (_fd, callback) => handle.close().then(callback, callback);
  return { read: fs.read, write: fs.write, fsync: fs.fsync, close };
}

// Sets the properties that both classes have. Returns the parent's options.
function adopt(stream, path, given, usualFlags, transfer) {
  const options = {};
  const source = toOptions(given);
  for (const name in source) options[name] = source[name];
  const { fd = null, flags = usualFlags, mode = 0o666, start } = options;
  const isHandle = typeof fd?.close === 'function';
  if (fd !== null && typeof fd !== 'number' && !isHandle) {
    throw general().invalidArgType('options.fd', ['number', 'FileHandle'], fd);
  }
  const calls = isHandle ? callsFor(fd) : options.fs || fs;
  options.autoDestroy = options.autoClose !== false;
  const needed = [fd === null && 'open', options.autoDestroy && 'close'];
  for (const name of [...needed, transfer].filter(Boolean)) {
    validate.validateFunction(calls[name], `options.fs.${name}`);
  }
  stream[FILE] = { calls, isBusy: false, whenIdle: null, wasOffered: false };
  stream.fd = fd === null ? null : toDescriptor(isHandle ? fd.fd : fd);
  if (fd === null) {
    toPath(path);
    Object.assign(stream, { path, flags, mode });
  }
  if (start !== undefined) validate.validateInteger(start, 'start', 0);
  stream.start = stream.pos = start;
  return options;
}

// Calls fs.read() or fs.write(). Closing waits until it has called back.
function transfer(stream, name, buffer, position, callback) {
  const file = stream[FILE];
  file.isBusy = true;
  const done = (error, count) => {
    file.isBusy = false;
    const { whenIdle } = file;
    callback(error, count);
    whenIdle?.(error);
  };
  file.calls[name](stream.fd, buffer, 0, buffer.length, position, done);
}

function closeFile(stream, error, callback) {
  const { fd } = stream;
  const { calls } = stream[FILE];
  const close = (syncError) => {
    stream.fd = null;
    calls.close(fd, (failure) => callback(failure || error || syncError));
  };
  if (!fd)
    callback(error); // Not open, or the program's standard input.
  else if (stream.flush) calls.fsync(fd, close);
  else close();
}

const fileMethods = {
  _construct(callback) {
    if (this.fd !== null) {
      callback();
      return;
    }
    this[FILE].calls.open(this.path, this.flags, this.mode, (error, fd) => {
      if (!error) this.fd = fd;
      callback(error);
      if (error) return;
      this.emit('open', fd);
      this.emit('ready');
    });
  },

  _destroy(error, callback) {
    const close = (another) => closeFile(this, error || another, callback);
    if (this[FILE].isBusy) this[FILE].whenIdle = close;
    else close(error);
  },
};

const fileAccessors = {
  get autoClose() {
    return stateOf(this)?.autoDestroy;
  },
  set autoClose(value) {
    stateOf(this).autoDestroy = value;
  },
  get pending() {
    return this.fd === null;
  },
};

function ReadStream(path, given) {
  if (!(this instanceof ReadStream)) return new ReadStream(path, given);
  const options = adopt(this, path, given, 'r', 'read');
  const { end = Infinity } = options;
  if (end !== Infinity) validate.validateInteger(end, 'end', 0);
  if (this.start > end) {
    throw general().outOfRange('start', `<= "end" (here: ${end})`, this.start);
  }
  this.end = end;
  this.bytesRead = 0;
  options.highWaterMark ??= 64 * 1024;
  Readable.call(this, options);
}
inherit(ReadStream, Readable);
defineAccessors(ReadStream.prototype, fileAccessors);

// A socket can take a file without the stream's help, given where to start.
function offerToSocket(stream) {
  const file = stream[FILE];
  if (file.wasOffered) return false;
  file.wasOffered = true;
  const hasOffset = stream.path !== undefined || stream.pos !== undefined;
  const [destination] = stream._readableState.pipes;
  return hasOffset && file.calls === fs && destination?._takeFile?.(stream);
}

Object.assign(ReadStream.prototype, fileMethods, {
  _read(most) {
    if (offerToSocket(this)) return;
    const size = Math.min(most, this.end + 1 - (this.pos ?? this.bytesRead));
    if (size <= 0) {
      this.push(null);
      return;
    }
    const room = Buffer.allocUnsafeSlow(size);
    transfer(this, 'read', room, this.pos, (error, count) => {
      if (this.destroyed) return;
      if (error) {
        fail(this, error);
        return;
      }
      this.bytesRead += count;
      if (this.pos !== undefined) this.pos += count;
      // A short chunk is copied, so that it does not keep all of `room` alive.
      const chunk = count < size ? Buffer.from(room.subarray(0, count)) : room;
      this.push(count > 0 ? chunk : null);
    });
  },

  close(callback) {
    if (typeof callback === 'function') finished(this, callback);
    this.destroy();
  },
});

function WriteStream(path, given) {
  if (!(this instanceof WriteStream)) return new WriteStream(path, given);
  const options = adopt(this, path, given, 'w', 'write');
  this.flush = options.flush ?? false;
  validate.validateBoolean(this.flush, 'options.flush');
  this.bytesWritten = 0;
  Writable.call(this, { ...options, decodeStrings: true });
  if (options.encoding) this.setDefaultEncoding(options.encoding);
}
inherit(WriteStream, Writable);
defineAccessors(WriteStream.prototype, fileAccessors);

const MOST_STALLS = 5;

// The system may take only a part of what it is offered.
function writeAll(stream, bytes, callback, stalls = 0) {
  transfer(stream, 'write', bytes, stream.pos, (error, written) => {
    const isStalled = error ? error.code === 'EAGAIN' : written === 0;
    if (error && !isStalled) return callback(error);
    if (stream.destroyed) {
      return callback(streamError('ERR_STREAM_DESTROYED', 'write'));
    }
    const count = isStalled ? 0 : written;
    stream.bytesWritten += count;
    if (stream.pos !== undefined) stream.pos += count;
    if (count === bytes.length) return callback();
    if (isStalled && stalls === MOST_STALLS) {
      return callback(error ?? new Error('write failed'));
    }
    const rest = bytes.subarray(count);
    return writeAll(stream, rest, callback, isStalled ? stalls + 1 : 0);
  });
}

Object.assign(WriteStream.prototype, fileMethods, {
  destroySoon: Writable.prototype.end,

  _write(chunk, _encoding, callback) {
    writeAll(this, chunk, callback);
  },

  _writev(writes, callback) {
    writeAll(this, Buffer.concat(writes.map(({ chunk }) => chunk)), callback);
  },

  close(callback) {
    if (callback && this.closed) {
      process.nextTick(callback);
      return;
    }
    if (callback) this.on('close', callback);
    if (!this.autoClose) this.on('finish', () => this.destroy());
    this.end();
  },
});

module.exports = { ReadStream, WriteStream };
