'use strict';
// IncomingMessage: a request on the server, or a response on the client.
//
// Most requests have no body, and most handlers look at little but the URL. So
// the headers stay one string, and the stream has no state, until they are used.

const { nextTick } = require('internal/process/tasks');
const { inherit } = require('internal/stream/legacy');
const { Readable } = require('internal/stream/readable');
const { defineAccessors } = require('internal/stream/state');
const { VERSION_1_1 } = binding('http');

const STATE = Symbol('state');
const READER = Symbol('reader');
const FIELDS = Symbol('fields');
const TRAILERS = Symbol('trailers');

// Of each of these, only the first counts.
const SINGLE = new Set(
  `age authorization content-length content-type etag expires from host
  if-modified-since if-unmodified-since last-modified location max-forwards
  proxy-authorization referer retry-after server user-agent`.split(/\s+/),
);

// Makes no call of Readable or EventEmitter: both cope with what is missing.
function IncomingMessage(socket) {
  this._events = undefined;
  this[STATE] = null;
  this[READER] = null;
  this[FIELDS] = '';
  this[TRAILERS] = '';
  this.socket = socket;
  this.httpVersion = null;
  this.httpVersionMajor = null;
  this.httpVersionMinor = null;
  this.method = null;
  this.url = '';
  this.statusCode = null;
  this.statusMessage = null;
  this.complete = false;
  this.aborted = false;
  this.upgrade = false;
  this._dumped = false;
}
inherit(IncomingMessage, Readable);

// Makes the state that the stream would have by now, had it always had one.
function wake(message) {
  const state = new Readable.ReadableState(undefined, message, false);
  message[STATE] = state;
  state.ended = message.complete;
  if (message._dumped) {
    state.flowing = true;
    state.endEmitted = state.destroyed = true;
    state.closed = state.closeEmitted = true;
  }
  return state;
}

// Fills in what a head says. Returns the two parts of its first line.
function begin(message, reader, fields, flags) {
  const first = fields.indexOf('\n');
  const second = fields.indexOf('\n', first + 1);
  message[READER] = reader;
  message[FIELDS] = fields.slice(second + 1);
  message.httpVersion = flags & VERSION_1_1 ? '1.1' : '1.0';
  message.httpVersionMajor = 1;
  message.httpVersionMinor = flags & VERSION_1_1 ? 1 : 0;
  return [fields.slice(0, first), fields.slice(first + 1, second)];
}

function addBody(message, chunk) {
  if (message._dumped || message.destroyed) return;
  if (!message.push(chunk)) message[READER]?.pause();
}

function finish(message, trailers) {
  const reader = message[READER];
  message[READER] = null;
  message[TRAILERS] = trailers;
  message.complete = true;
  if (trailers !== '' && Object.hasOwn(message, 'rawTrailers')) {
    for (const name of TRAILER_VIEWS) delete message[name];
  }
  reader?.resume();
  if (message[STATE] !== null) message.push(null);
}

// Throws the rest of the body away. Unless `mayBeWatched`, a message that is
// whole and has never been used need not act that out.
function dump(message, mayBeWatched) {
  if (message[STATE] === null && message.complete && !mayBeWatched) {
    message._dumped = true;
    return;
  }
  const { flowing, dataEmitted, readableListening } = message._readableState;
  if (!flowing && !dataEmitted && !readableListening) message._dump();
}

function listOf(fields) {
  return fields.split('\n').slice(0, -1);
}

function joinHeaders(list) {
  const headers = {};
  for (let i = 0; i < list.length; i += 2) {
    const name = list[i].toLowerCase();
    const value = list[i + 1];
    if (!Object.hasOwn(headers, name)) {
      headers[name] = name === 'set-cookie' ? [value] : value;
    } else if (name === 'set-cookie') {
      headers[name].push(value);
    } else if (!SINGLE.has(name)) {
      headers[name] += `${name === 'cookie' ? ';' : ','} ${value}`;
    }
  }
  return headers;
}

function groupHeaders(list) {
  const headers = Object.create(null);
  for (let i = 0; i < list.length; i += 2) {
    const name = list[i].toLowerCase();
    headers[name] ??= [];
    headers[name].push(list[i + 1]);
  }
  return headers;
}

// Each becomes a plain property of a message when it is first used.
const VIEWS = {
  rawHeaders: (message) => listOf(message[FIELDS]),
  headers: (message) => joinHeaders(message.rawHeaders),
  headersDistinct: (message) => groupHeaders(message.rawHeaders),
  rawTrailers: (message) => listOf(message[TRAILERS]),
  trailers: (message) => joinHeaders(message.rawTrailers),
  trailersDistinct: (message) => groupHeaders(message.rawTrailers),
};
const TRAILER_VIEWS = Object.keys(VIEWS).filter((name) => /trail/i.test(name));
for (const [name, make] of Object.entries(VIEWS)) {
  const set = function (value) {
    const plain = { writable: true, configurable: true, enumerable: true };
    Object.defineProperty(this, name, { value, ...plain });
    return value;
  };
  const get = function () {
    return this[FIELDS] === undefined ? undefined : set.call(this, make(this));
  };
  const accessors = { get, set, configurable: true };
  Object.defineProperty(IncomingMessage.prototype, name, accessors);
}

Object.assign(IncomingMessage.prototype, {
  _read() {
    this[READER]?.resume();
  },

  _dump() {
    if (this._dumped) return;
    this.removeAllListeners('data').resume();
    this._dumped = true;
    this[READER]?.resume();
  },

  // A program that does not listen for errors is not told of this one.
  _destroy(error, callback) {
    if (!this.readableEnded || !this.complete) {
      this.aborted = true;
      this.emit('aborted');
      this.socket?.destroy(error);
    }
    this[READER]?.resume();
    nextTick(() => callback(this.listenerCount('error') > 0 ? error : null));
  },

  setTimeout(ms, callback) {
    if (callback) this.on('timeout', callback);
    this.socket.setTimeout(ms);
    return this;
  },
});

defineAccessors(IncomingMessage.prototype, {
  get _readableState() {
    return this[STATE] === null ? wake(this) : this[STATE];
  },
  set _readableState(state) {
    this[STATE] = state;
  },
  get connection() {
    return this.socket;
  },
  set connection(socket) {
    this.socket = socket;
  },
});

module.exports = { IncomingMessage, addBody, begin, dump, finish };
