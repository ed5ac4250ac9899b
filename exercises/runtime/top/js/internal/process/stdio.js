'use strict';
// process.stdout and process.stderr, which write synchronously.

const EventEmitter = require('events');
const { nextTick } = require('internal/process/tasks');
const natives = binding('process');

class WriteStream extends EventEmitter {
  constructor(fd) {
    super();
    this.fd = fd;
    if (natives.isTerminal(fd)) this.isTTY = true;
  }

  write(chunk, encoding, callback) {
    const isText = typeof chunk === 'string';
    if (!isText && !ArrayBuffer.isView(chunk)) {
      const { invalidArgType } = require('internal/errors');
      const expected = ['string', 'Buffer', 'TypedArray', 'DataView'];
      throw invalidArgType('chunk', expected, chunk);
    }
    const isPlain = !isText || typeof encoding !== 'string';
    natives.write(this.fd, isPlain ? chunk : Buffer.from(chunk, encoding));
    const done = typeof encoding === 'function' ? encoding : callback;
    if (typeof done === 'function') nextTick(done, null);
    return true;
  }
}

exports.properties = {
  stdout: () => new WriteStream(1),
  stderr: () => new WriteStream(2),
};
