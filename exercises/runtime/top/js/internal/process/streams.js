'use strict';
// The streams behind process.stdin, stdout and stderr.

const { nextTick } = require('internal/process/tasks');
const { Readable, Writable } = require('stream');
const natives = binding('process');

const READ_SIZE = 64 * 1024;

function writeError(errno) {
  const code = require('util').getSystemErrorName(errno);
  const error = new Error(`write ${code}`);
  return Object.assign(error, { errno, code, syscall: 'write' });
}

// Every write is over when write() returns, so nothing is lost at exit.
class Output extends Writable {
  _isStdio = true;

  constructor(fd) {
    super({ decodeStrings: false });
    this.fd = fd;
    if (natives.isTerminal(fd)) this.isTTY = true;
  }

  _write(chunk, encoding, callback) {
    const isReady = encoding === 'utf8' || encoding === 'buffer';
    const data = isReady ? chunk : Buffer.from(chunk, encoding);
    const status = natives.write(this.fd, data);
    callback(status < 0 ? writeError(status) : null);
  }

  // The descriptor is the whole program's, so it stays open.
  _destroy(error, callback) {
    callback(error);
    this._undestroy();
  }
}

// A pipe or a terminal. It keeps the loop alive only while it is being read.
class Input extends Readable {
  fd = 0;
  #natives = binding('stdin');
  #room = Buffer.allocUnsafe(READ_SIZE);

  constructor() {
    // What is typed ahead may be meant for the next program.
    super({ highWaterMark: natives.isTerminal(0) ? 0 : undefined });
    if (natives.isTerminal(0)) this.isTTY = true;
    this.on('pause', () => nextTick(() => this.#stopIfPaused()));
  }

  #stopIfPaused() {
    if (this.readableFlowing) return;
    this.#natives.watch(false);
    this._readableState.reading = false;
  }

  onInput() {
    let size;
    try {
      size = require('fs').readSync(0, this.#room, 0, READ_SIZE, null);
    } catch (error) {
      if (error.code !== 'EAGAIN') this.destroy(error);
      return;
    }
    this.#natives.watch(false);
    this.push(size > 0 ? Buffer.from(this.#room.subarray(0, size)) : null);
  }

  _read() {
    this.#natives.watch(true);
  }

  _destroy(error, callback) {
    this.#natives.watch(false);
    callback(error);
  }

  ref() {
    this.#natives.ref(true);
    return this;
  }

  unref() {
    this.#natives.ref(false);
    return this;
  }
}

function openInput() {
  const input = new Input();
  if (binding('stdin').open(() => input.onInput())) return input;
  return require('fs').createReadStream(null, { fd: 0, autoClose: false });
}

module.exports = { Output, openInput };
