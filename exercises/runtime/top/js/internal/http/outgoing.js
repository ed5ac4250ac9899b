'use strict';
// OutgoingMessage: what a response on the server and a request on the client
// share. It acts as a writable stream, but as in Node it is not a Writable.

const { utf8 } = require('internal/buffer/codecs');
const {
  HEADERS,
  Lines,
  headerMethods,
  rememberLatest,
} = require('internal/http/headers');
const { Handle } = require('internal/net/handle');
const { nextTick } = require('internal/process/tasks');
const { general, streamError } = require('internal/stream/errors');
const { Stream, inherit } = require('internal/stream/legacy');
const {
  defineAccessors,
  getDefaultHighWaterMark,
} = require('internal/stream/state');
const net = binding('net');

const OWN = Symbol('outgoing');
const LONGEST_JOINED = 4096;

class Progress {
  head = null; // Made, and waiting for the first bytes of the body.
  length = -1; // That of the whole body, if end() was given all of it.
  trailers = null;
  held = null; // Sends that wait for a socket.
  unsent = 0;
  needsDrain = false;
  corks = 0;
  isLast = false; // The connection closes after this message.
  isFinished = false;
  isClosed = false;
  error = null;
  exchange = null; // Its onSent() hears first when all has been sent.
}

function OutgoingMessage() {
  this._events = undefined; // The emitter makes them when it needs them.
  this[OWN] = new Progress();
  this[HEADERS] = null;
  this._header = null;
  this._hasBody = true;
  this.socket = null;
  this.writable = true;
  this.finished = false;
  this.destroyed = false;
  this.sendDate = false;
  this.shouldKeepAlive = true;
  this.chunkedEncoding = false;
  this.useChunkedEncodingByDefault = true;
}
inherit(OutgoingMessage, Stream);

const dateLine = rememberLatest(
  (second) => `Date: ${new Date(second * 1000).toUTCString()}\r\n`,
);

// Says how the body will end, unless the program has. Returns the header.
function chooseFraming(message, lines) {
  const own = message[OWN];
  if (lines.encoding !== undefined) {
    message.chunkedEncoding = /(^|\W)chunked$/i.test(lines.encoding);
    message.chunkedEncoding &&= message._hasBody;
    return '';
  }
  if (lines.length !== undefined || !message._hasBody) return '';
  const mayChunk = message.useChunkedEncodingByDefault;
  if (own.length >= 0 && lines.trailer === undefined && mayChunk) {
    return `Content-Length: ${own.length}\r\n`;
  }
  message.chunkedEncoding = mayChunk;
  return mayChunk ? 'Transfer-Encoding: chunked\r\n' : '';
}

// Completes `lines`, which has the first line, and fixes the headers. `given`
// stands in for those that have been set. `keepAlive` is the Keep-Alive line.
function makeHead(message, lines, given, keepAlive) {
  const own = message[OWN];
  if (given) {
    lines.addAll(given);
  } else if (message[HEADERS] !== null) {
    for (const entry of message[HEADERS].values()) lines.add(...entry);
  }
  if (message.sendDate && lines.date === undefined) {
    lines.text += dateLine(Math.floor(Date.now() / 1000));
  }
  const framing = chooseFraming(message, lines);
  const hasKnownEnd =
    framing !== '' ||
    lines.length !== undefined ||
    message.chunkedEncoding ||
    !message._hasBody;
  if (lines.connection !== undefined) {
    message.shouldKeepAlive = !/(^|\W)close($|\W)/i.test(lines.connection);
  } else if (message.shouldKeepAlive && hasKnownEnd) {
    lines.text += 'Connection: keep-alive\r\n';
    if (lines.keepAlive === undefined) lines.text += keepAlive;
  } else {
    lines.text += 'Connection: close\r\n';
  }
  own.isLast ||= !message.shouldKeepAlive || !hasKnownEnd;
  lines.text += `${framing}\r\n`;
  message._header = lines.text;
  own.head = lines.toPart();
}

// A whole message on an idle socket needs none of the stream's buffering: it
// goes to the kernel in one call.
function writeDirectly(socket, parts, callback) {
  const handle = socket._handle;
  const status = net.write(handle.id, ...parts);
  socket._unrefTimer();
  if (status === 0) {
    nextTick(callback);
    return;
  }
  handle.afterWrite(status, (error) => {
    if (error) socket.destroy(error);
    callback(error);
  });
}

// Writes that are made together go out together.
function transmit(socket, parts, callback, isLast) {
  const isIdle = socket.writableLength === 0 && socket.writableCorked === 0;
  if (!socket.writable) {
    nextTick(callback, streamError('ERR_STREAM_DESTROYED', 'write'));
  } else if (isLast && isIdle && parts.length > 0 && isOpenSocket(socket)) {
    writeDirectly(socket, parts, callback);
  } else {
    if (socket.writableCorked === 0) {
      socket.cork();
      nextTick(() => socket.uncork());
    }
    for (const part of parts.slice(0, -1)) socket.write(part);
    socket.write(parts.at(-1) ?? '', callback);
    if (isLast) socket.uncork();
  }
}

function isOpenSocket(socket) {
  return socket._handle instanceof Handle && !socket.connecting;
}

// Returns whether there is room for more. No part is empty.
function send(message, parts, callback, isLast) {
  const own = message[OWN];
  let size = 0;
  for (const part of parts) size += part.length;
  own.unsent += size;
  const onSent = (error) => {
    own.unsent -= size;
    if (own.needsDrain && own.unsent === 0 && !error && !message.finished) {
      own.needsDrain = false;
      message.emit('drain');
    }
    callback?.(error);
  };
  if (message.socket === null) {
    own.held ??= [];
    own.held.push({ parts, onSent, isLast });
  } else {
    transmit(message.socket, parts, onSent, isLast);
  }
  if (isLast) return false;
  own.needsDrain ||= own.unsent >= message.writableHighWaterMark;
  return !own.needsDrain;
}

// It is this message's turn on the socket.
function sendHeld(message) {
  const { held } = message[OWN];
  if (held === null) return;
  message[OWN].held = null;
  for (const { parts, onSent, isLast } of held) {
    transmit(message.socket, parts, onSent, isLast);
  }
}

function emitClose(message) {
  const own = message[OWN];
  if (own.isClosed) return;
  message.destroyed = own.isClosed = true;
  for (const { onSent } of own.held?.splice(0) ?? []) {
    nextTick(onSent, streamError('ERR_STREAM_DESTROYED', 'write'));
  }
  message.emit('close');
}

// Bytes, or a string that is to go as UTF-8.
function toPart(chunk, encoding) {
  if (typeof chunk === 'string') {
    const isUtf8 = !encoding || encoding === 'utf8';
    return isUtf8 ? chunk : Buffer.from(chunk, encoding);
  }
  if (chunk instanceof Uint8Array) return chunk;
  if (chunk === null) throw streamError('ERR_STREAM_NULL_VALUES');
  const expected = ['string', 'Buffer', 'Uint8Array'];
  throw general().invalidArgType('chunk', expected, chunk);
}

function sizeOf(part) {
  return typeof part === 'string' ? utf8.size(part) : part.length;
}

// Short strings are joined, since each part costs a conversion and a copy.
function append(parts, part) {
  const last = parts.length - 1;
  const isShort = typeof part === 'string' && part.length < LONGEST_JOINED;
  if (isShort && last >= 0 && typeof parts[last] === 'string') {
    parts[last] += part;
  } else {
    parts.push(part);
  }
}

// The head, if it has not gone yet, and `body` in its frame.
function frame(message, body) {
  const own = message[OWN];
  if (message._header === null) message._implicitHeader();
  const parts = own.head === null ? [] : [own.head];
  own.head = null;
  if (body.length === 0 || !message._hasBody) return parts;
  if (message.chunkedEncoding) {
    append(parts, `${sizeOf(body).toString(16)}\r\n`);
  }
  append(parts, body);
  if (message.chunkedEncoding) append(parts, '\r\n');
  return parts;
}

function refuseWrite(message, callback) {
  const error = message.finished
    ? streamError('ERR_STREAM_WRITE_AFTER_END')
    : streamError('ERR_STREAM_DESTROYED', 'write');
  const isHeard = !message.destroyed;
  nextTick(() => {
    callback?.(error);
    if (isHeard && !message[OWN].isClosed) message.emit('error', error);
  });
}

function endAgain(message, chunk, callback) {
  if (chunk) refuseWrite(message, callback);
  else if (callback === undefined) return;
  else if (!message.writableFinished) message.once('finish', callback);
  else callback(streamError('ERR_STREAM_ALREADY_FINISHED', 'end'));
}

function onAllSent(message, error) {
  const own = message[OWN];
  if (error || own.isClosed) return;
  own.isFinished = true;
  own.exchange?.onSent(message);
  message.emit('finish');
}

function asCallback(value) {
  return typeof value === 'function' ? value : undefined;
}

Object.assign(OutgoingMessage.prototype, headerMethods, {
  _implicitHeader() {
    throw streamError('ERR_METHOD_NOT_IMPLEMENTED', '_implicitHeader()');
  },

  write(chunk, encoding, callback) {
    const done = asCallback(encoding) ?? asCallback(callback);
    const body = toPart(chunk, encoding === done ? null : encoding);
    if (this.finished || this.destroyed) {
      refuseWrite(this, done);
      return false;
    }
    return send(this, frame(this, body), done, false);
  },

  end(chunk, encoding, callback) {
    const own = this[OWN];
    const done =
      asCallback(chunk) ?? asCallback(encoding) ?? asCallback(callback);
    const data = chunk === done ? undefined : chunk;
    if (this.finished) {
      endAgain(this, data, done);
      return this;
    }
    const body = data ? toPart(data, encoding === done ? null : encoding) : '';
    if (this._header === null) own.length = sizeOf(body);
    const parts = frame(this, body);
    if (this.chunkedEncoding) append(parts, own.trailers ?? '0\r\n\r\n');
    if (done !== undefined) this.once('finish', done);
    this.finished = true;
    while (own.corks > 0) this.uncork();
    if (!this.destroyed) {
      send(this, parts, (error) => onAllSent(this, error), true);
    }
    return this;
  },

  flushHeaders() {
    send(this, frame(this, ''), undefined, false);
  },

  addTrailers(trailers) {
    const lines = new Lines('0\r\n');
    lines.addAll(trailers, 'Trailer name');
    lines.text += '\r\n';
    this[OWN].trailers = lines.toPart();
  },

  // With no socket yet, everything is held in any case.
  cork() {
    if (this.socket === null) return;
    this[OWN].corks++;
    this.socket.cork();
  },

  uncork() {
    if (this[OWN].corks === 0) return;
    this[OWN].corks--;
    this.socket?.uncork();
  },

  destroy(error) {
    if (this.destroyed) return this;
    this.destroyed = true;
    this[OWN].error = error ?? null;
    if (this.socket !== null) this.socket.destroy(error);
    else this.once('socket', (socket) => socket.destroy(error));
    return this;
  },

  setTimeout(ms, callback) {
    if (callback) this.on('timeout', callback);
    if (this.socket !== null) this.socket.setTimeout(ms);
    else this.once('socket', (socket) => socket.setTimeout(ms));
    return this;
  },

  pipe() {
    this.emit('error', streamError('ERR_STREAM_CANNOT_PIPE'));
  },
});

defineAccessors(OutgoingMessage.prototype, {
  get closed() {
    return this[OWN]?.isClosed;
  },
  get connection() {
    return this.socket;
  },
  get errored() {
    return this[OWN]?.error;
  },
  get headersSent() {
    return !!this._header;
  },
  get writableCorked() {
    return this[OWN]?.corks;
  },
  get writableEnded() {
    return this.finished;
  },
  get writableFinished() {
    return this[OWN]?.isFinished;
  },
  get writableHighWaterMark() {
    return this.socket?.writableHighWaterMark ?? getDefaultHighWaterMark();
  },
  get writableLength() {
    return this[OWN]?.unsent;
  },
  get writableNeedDrain() {
    return !this.destroyed && !this.finished && this[OWN]?.needsDrain;
  },
  get writableObjectMode() {
    return false;
  },
});

module.exports = { OWN, OutgoingMessage, emitClose, makeHead, send, sendHeld };
