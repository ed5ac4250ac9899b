'use strict';
// The JavaScript end of one socket in C (modules/sockets.h). It stays alive,
// and so does its owner, until it has closed.

const { socketError } = require('internal/net/address');
const natives = binding('net');

const QUEUED = 1;
const MOST_PARTS = 64;

// The methods that C's events call, in the order of enum socket_event.
const EVENTS = [
  'onData',
  'onEnd',
  'onWritten',
  'onFinished',
  'onConnected',
  'onConnection',
  'onClosed',
];

class Handle {
  owner = null;
  isReading = false;
  #whenWritten = [];
  // Whoever starts the matching operation sets these.
  onFinished = null;
  onConnected = null;
  onConnection = null;
  onClosed = null;

  constructor(isUnix) {
    this.isUnix = isUnix;
    this.id = natives.open(this, isUnix);
  }

  // Reading stops one chunk late if this is not called from onData().
  setReading(isReading) {
    if (this.isReading === isReading) return;
    this.isReading = isReading;
    const status = natives.read(this.id, isReading);
    if (status < 0) this.onEnd(status);
  }

  onData(bytes) {
    this.owner._unrefTimer();
    if (!this.owner.push(Buffer.from(bytes))) this.setReading(false);
  }

  onEnd(status) {
    const { owner } = this;
    owner._unrefTimer();
    if (status < 0) {
      owner.destroy(socketError(status, 'read'));
    } else if (!owner.readableEnded) {
      owner.push(null);
      owner.read(0);
    }
  }

  // Each part is a view, or a string to send as UTF-8. None is empty.
  write(parts, callback) {
    const few =
      parts.length > MOST_PARTS
        ? [Buffer.concat(parts.map((part) => Buffer.from(part)))]
        : parts;
    const status = few.length === 0 ? 0 : natives.write(this.id, ...few);
    this.afterWrite(status, callback);
  }

  // Takes the result of socket_write(). Calls back now unless it was queued.
  afterWrite(status, callback) {
    if (status === QUEUED) this.#whenWritten.push(callback);
    else callback(status < 0 ? socketError(status, 'write') : null);
  }

  onWritten(status) {
    this.owner._unrefTimer();
    this.afterWrite(status, this.#whenWritten.shift());
  }

  close(callback, isReset = false) {
    this.onClosed = callback;
    natives.close(this.id, isReset);
  }

  // { address, family, port } of this end or the other, or {}.
  name(isPeer) {
    const name = {};
    natives.name(this.id, isPeer, name);
    return name;
  }
}

natives.setRunner(function runSocket(event, value) {
  this[EVENTS[event]]?.(value);
});

module.exports = { Handle };
