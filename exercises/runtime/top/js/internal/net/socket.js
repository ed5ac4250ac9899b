'use strict';
// net.Socket: a Duplex whose source and sink are modules/tcp.h.

const {
  netError,
  socketError,
  splitArguments,
} = require('internal/net/address');
const { nextTick } = require('internal/process/tasks');
const { Duplex } = require('internal/stream/duplex');
const { inherit } = require('internal/stream/legacy');
const { defineAccessors } = require('internal/stream/state');
const { clearTimeout, setTimeout } = require('internal/timers').globals;
const { errorName } = require('internal/system_error');
const natives = binding('net');

// What the socket must remember when it has no handle, or gets a new one.
const OWN = Symbol('socket');

function Socket(options = {}) {
  if (!(this instanceof Socket)) return new Socket(options);
  if (options.fd !== undefined || options.onread !== undefined) {
    const name = options.fd === undefined ? 'onread' : 'fd';
    const { invalidArgValue } = require('internal/errors');
    const reason = 'is not supported by mininode';
    throw invalidArgValue(`options.${name}`, options[name], reason);
  }
  this.connecting = false;
  this.server = null;
  this._handle = null;
  this[OWN] = {
    timer: null,
    queuedAtTimeout: 0,
    isReferenced: true,
    isReset: false,
    noDelay: !!options.noDelay,
    keepAliveMs: options.keepAlive ? (options.keepAliveInitialDelay ?? 0) : -1,
    peer: null,
    bytesRead: 0,
    bytesWritten: 0,
  };
  Duplex.call(this, {
    allowHalfOpen: !!options.allowHalfOpen,
    highWaterMark: options.highWaterMark,
    readableHighWaterMark: options.readableHighWaterMark,
    writableHighWaterMark: options.writableHighWaterMark,
    signal: options.signal,
    decodeStrings: false,
    emitClose: false, // It comes from the close phase instead.
  });
  this.on('end', refuseWrites);
}
inherit(Socket, Duplex);

function refuseWrites() {
  if (!this.allowHalfOpen) this.write = writeAfterPeerEnded;
}

function writeAfterPeerEnded(...args) {
  if (!this.writableEnded) return Socket.prototype.write.apply(this, args);
  const error = new Error('This socket has been ended by the other party');
  error.code = 'EPIPE';
  if (typeof args.at(-1) === 'function') nextTick(args.at(-1), error);
  this.destroy(error);
  return false;
}

function applySettings(socket) {
  if (socket._handle === null) return socket;
  const { id } = socket._handle;
  const { isReferenced, noDelay, keepAliveMs } = socket[OWN];
  natives.ref(id, isReferenced);
  natives.noDelay(id, noDelay);
  natives.keepAlive(id, keepAliveMs >= 0, Math.trunc(keepAliveMs / 1000) || 60);
  return socket;
}

// A long write that is getting somewhere is not idleness.
function onIdle(socket) {
  const own = socket[OWN];
  const queued = socket._handle ? natives.bytesQueued(socket._handle.id) : 0;
  const isMoving = queued > 0 && queued !== own.queuedAtTimeout;
  own.queuedAtTimeout = queued;
  if (isMoving) socket._unrefTimer();
  else socket.emit('timeout');
}

function toPart({ chunk, encoding }) {
  if (encoding === 'buffer' && typeof chunk === 'string') {
    const { codedError } = require('internal/errors');
    const message = 'Second argument must be a buffer';
    throw codedError(TypeError, 'ERR_INVALID_ARG_TYPE', message);
  }
  const isReady = typeof chunk !== 'string' || encoding === 'utf8';
  return isReady ? chunk : Buffer.from(chunk, encoding);
}

function writeOnceConnected(socket, writes, callback) {
  const onClose = () =>
    callback(netError('ERR_SOCKET_CLOSED_BEFORE_CONNECTION'));
  socket.once('close', onClose).once('connect', () => {
    socket.off('close', onClose)._writev(writes, callback);
  });
}

Object.assign(Socket.prototype, {
  _adopt(handle) {
    const own = this[OWN];
    handle.owner = this;
    this._handle = handle;
    if (!own.isReferenced || own.noDelay || own.keepAliveMs >= 0) {
      applySettings(this);
    }
  },

  // Something happened, so the idle timeout starts again.
  _unrefTimer() {
    this[OWN].timer?.refresh();
  },

  _read() {
    if (this.connecting || this._handle === null) {
      this.once('connect', () => this._read());
    } else {
      this._handle.setReading(true);
    }
  },

  _write(chunk, encoding, callback) {
    this._writev([{ chunk, encoding }], callback);
  },

  _writev(writes, callback) {
    if (this.connecting) {
      writeOnceConnected(this, writes, callback);
    } else if (this._handle === null) {
      callback(netError('ERR_SOCKET_CLOSED'));
    } else {
      const parts = writes.map(toPart).filter((part) => part.length > 0);
      this._handle.write(parts, callback);
      if (this[OWN].timer === null || this._handle === null) return;
      this[OWN].queuedAtTimeout = natives.bytesQueued(this._handle.id);
      this._unrefTimer();
    }
  },

  _takeFile(file) {
    return require('internal/net/send_file').sendFile(file, this);
  },

  _final(callback) {
    if (this.connecting) {
      this.once('connect', () => this._final(callback));
    } else if (this._handle === null) {
      callback();
    } else {
      this._handle.onFinished = () => callback();
      const status = natives.shutdown(this._handle.id);
      if (status === 0) return;
      const isOver = errorName(status)[0] === 'ENOTCONN';
      callback(isOver ? null : socketError(status, 'shutdown'));
    }
  },

  _destroy(error, callback) {
    const own = this[OWN];
    const handle = this._handle;
    this.connecting = false;
    clearTimeout(own.timer);
    if (handle === null) {
      callback(error);
      nextTick(() => this.emit('close'));
      return;
    }
    own.bytesRead = natives.bytesRead(handle.id);
    own.bytesWritten = natives.bytesWritten(handle.id);
    handle.close(() => this.emit('close', !!error), own.isReset);
    this._handle = null;
    callback(error);
    this.server?._forgetConnection();
  },

  connect(...args) {
    const [options, callback] = splitArguments(args);
    if (callback) this.once('connect', callback);
    if (this.destroyed) {
      this.write = Socket.prototype.write;
      Object.assign(this[OWN], { peer: null, isReset: false });
      this._undestroy();
    }
    this._unrefTimer();
    require('internal/net/connect').startConnecting(this, options);
    return this;
  },

  setTimeout(ms, callback) {
    if (this.destroyed) return this;
    const validate = require('internal/validate');
    validate.validateNumber(ms, 'msecs', 0, Number.MAX_VALUE);
    if (callback !== undefined) validate.validateFunction(callback, 'callback');
    const own = this[OWN];
    const delay = Math.min(ms, 2 ** 31 - 1);
    this.timeout = ms;
    clearTimeout(own.timer);
    own.timer = ms === 0 ? null : setTimeout(onIdle, delay, this).unref();
    if (callback) this[ms === 0 ? 'off' : 'once']('timeout', callback);
    return this;
  },

  setNoDelay(isOn = true) {
    this[OWN].noDelay = !!isOn;
    return applySettings(this);
  },

  setKeepAlive(isOn = false, delayMs = 0) {
    this[OWN].keepAliveMs = isOn ? delayMs : -1;
    return applySettings(this);
  },

  ref() {
    this[OWN].isReferenced = true;
    if (this._handle !== null) natives.ref(this._handle.id, true);
    return this;
  },

  unref() {
    this[OWN].isReferenced = false;
    if (this._handle !== null) natives.ref(this._handle.id, false);
    return this;
  },

  address() {
    return this._handle?.name(false) ?? {};
  },

  destroySoon() {
    if (this.writable) this.end();
    if (this.writableFinished) this.destroy();
    else this.once('finish', () => this.destroy());
  },

  resetAndDestroy() {
    if (this._handle === null) {
      return this.destroy(netError('ERR_SOCKET_CLOSED'));
    }
    if (this._handle.isUnix) throw netError('ERR_INVALID_HANDLE_TYPE');
    this[OWN].isReset = true;
    if (!this.connecting) return this.destroy();
    return this.once('connect', () => this.destroy());
  },
});

function peerOf(socket) {
  const own = socket[OWN];
  if (own.peer?.port === undefined && !socket.connecting) {
    own.peer = socket._handle?.name(true);
  }
  return own.peer ?? {};
}

function countOf(socket, name) {
  const handle = socket._handle;
  return handle === null ? socket[OWN][name] : natives[name](handle.id);
}

defineAccessors(Socket.prototype, {
  get pending() {
    return this._handle === null || this.connecting;
  },
  get readyState() {
    if (this.connecting) return 'opening';
    if (this.readable) return this.writable ? 'open' : 'readOnly';
    return this.writable ? 'writeOnly' : 'closed';
  },
  get bufferSize() {
    return this._handle === null ? undefined : this.writableLength;
  },
  get bytesRead() {
    return countOf(this, 'bytesRead');
  },
  get bytesWritten() {
    const sent = countOf(this, 'bytesWritten');
    if (this.connecting) return sent + this.writableLength;
    return this.writableBuffer.reduce(
      (sum, { chunk, encoding }) => sum + Buffer.byteLength(chunk, encoding),
      sent,
    );
  },
  get localAddress() {
    return this.address().address;
  },
  get localFamily() {
    return this.address().family;
  },
  get localPort() {
    return this.address().port;
  },
  get remoteAddress() {
    return peerOf(this).address;
  },
  get remoteFamily() {
    return peerOf(this).family;
  },
  get remotePort() {
    return peerOf(this).port;
  },
});

module.exports = { Socket };
