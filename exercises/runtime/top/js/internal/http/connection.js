'use strict';
// One client's connection to a server: its requests in, and their responses out
// in the same order.

const { httpError, parseError, resetError } = require('internal/http/errors');
const incoming = require('internal/http/incoming');
const { METHODS, STATUS_CODES } = require('internal/http/names');
const { OWN, emitClose, sendHeld } = require('internal/http/outgoing');
const { Reader } = require('internal/http/reader');
const { nextTick } = require('internal/process/tasks');
const { REQUEST, HAS_BODY, HAS_EXPECT, HAS_HOST, KEEP_ALIVE, UPGRADE } =
  binding('http');

const KNOWN_METHODS = new Map(METHODS.map((method) => [method, method]));
const STATUS_OF = { HPE_HEADER_OVERFLOW: 431, ERR_HTTP_REQUEST_TIMEOUT: 408 };

// A client may send requests without reading the answers. Past this many, or a
// high-water mark of answers, we stop reading too.
const MOST_UNANSWERED = 128;

// Closing a socket that has unread bytes resets it, and the client may lose our
// last words. So it gets this long to close first.
const LINGER_MS = 1000;

function isTarget(url, method) {
  return url[0] === '/' || method === 'CONNECT' || /^(\*$|\w+:\/\/)/.test(url);
}

class Connection {
  responses = []; // Unfinished, oldest first. The first has the socket.
  receiving = null; // The request whose body is still arriving.
  since = null; // When the server first saw it in its present state.
  isFresh = true;
  isEnding = false; // No request after the present one will be read.
  isLingering = false;
  refusal = 0; // The status to close with, once earlier requests are answered.

  constructor(server, socket, classes, onGone) {
    this.server = server;
    this.socket = socket;
    this.classes = classes;
    this.onGone = onGone;
    this.listeners = Object.entries({
      close: () => this.onClose(),
      error: (error) => server.emit('clientError', error, socket),
      timeout: () => this.onTimeout(),
    });
    for (const [event, listener] of this.listeners) socket.on(event, listener);
    if (server.timeout) socket.setTimeout?.(server.timeout);
    this.reader = new Reader(socket, REQUEST, this);
    this.reader.borrow();
  }

  get isIdle() {
    const isBusy = this.isFresh || this.reader.isInMessage;
    return !isBusy && this.responses.length === 0;
  }

  // A connection whose answers have all been ended closes once they have gone.
  closeIfIdle() {
    if (this.isIdle) {
      this.socket.destroy();
    } else if (!this.isFresh && !this.reader.isInMessage) {
      this.isEnding ||= this.responses.every((one) => one.writableEnded);
    }
  }

  onBegin() {
    this.since = null;
  }

  onHead(fields, flags) {
    const { server, socket } = this;
    if (socket.destroyed) return this.reader.stop();
    const request = new this.classes.IncomingMessage(socket);
    const [name, url] = incoming.begin(request, this.reader, fields, flags);
    const method = KNOWN_METHODS.get(name);
    if (method === undefined) return this.onError('HPE_INVALID_METHOD');
    if (!isTarget(url, method)) return this.onError('HPE_INVALID_URL');
    request.method = method;
    request.url = url;
    this.isFresh = false;
    if (method === 'CONNECT') return this.handOver('connect', request);
    if (flags & UPGRADE && server.listenerCount('upgrade') > 0) {
      return this.handOver('upgrade', request);
    }
    const response = new this.classes.ServerResponse(request);
    response[OWN].exchange = this;
    response.shouldKeepAlive = (flags & KEEP_ALIVE) !== 0;
    this.isEnding = !response.shouldKeepAlive;
    this.receiving = request;
    if (this.responses.push(response) === 1) response.socket = socket;
    try {
      this.announce(request, response, flags);
    } finally {
      if (!(flags & HAS_BODY)) this.onEnd('');
    }
  }

  announce(request, response, flags) {
    const { server } = this;
    const isModern = request.httpVersionMinor === 1;
    if (isModern && !(flags & HAS_HOST) && server.requireHostHeader) {
      this.isEnding = true;
      response.writeHead(400, { Connection: 'close' }).end();
    } else if (!isModern || !(flags & HAS_EXPECT)) {
      server.emit('request', request, response);
    } else if (request.headers.expect.toLowerCase() === '100-continue') {
      response._awaitsContinue = true;
      if (server.emit('checkContinue', request, response)) return;
      response.writeContinue();
      server.emit('request', request, response);
    } else if (!server.emit('checkExpectation', request, response)) {
      response.writeHead(417).end();
    }
  }

  onBody(chunk) {
    incoming.addBody(this.receiving, chunk);
  }

  onEnd(trailers) {
    const request = this.receiving;
    this.receiving = null;
    this.since = null;
    if (request !== null) incoming.finish(request, trailers);
    if (this.isEnding) this.reader.stop();
    else if (this.isSwamped()) this.reader.pause();
  }

  isSwamped() {
    const { responses } = this;
    if (responses.length < 2) return false;
    const unsent = responses.reduce((sum, one) => sum + one.writableLength, 0);
    const mark = this.socket.writableHighWaterMark;
    return responses.length >= MOST_UNANSWERED || unsent >= mark;
  }

  // The oldest response has gone, and is about to emit 'finish'.
  onSent(response) {
    const isWatched = response._events !== undefined;
    this.responses.shift();
    incoming.dump(response.req, isWatched);
    response.socket = null;
    if (isWatched) nextTick(emitClose, response);
    else emitClose(response);
    if (this.isIdle) this.since = null;
    const isLast = response[OWN].isLast || (this.isEnding && this.isIdle);
    if (!isLast) this.advance();
    else if (this.receiving !== null || !this.isEnding) this.hangUp('');
    else if (this.socket.destroySoon) this.socket.destroySoon();
    else this.socket.end();
  }

  advance() {
    const [next] = this.responses;
    const isRefused = next === undefined || next.req === this.receiving;
    if (this.refusal !== 0 && isRefused) {
      const isAnswered = next ? next.headersSent : this.receiving !== null;
      const status = `${this.refusal} ${STATUS_CODES[this.refusal]}`;
      const head = `HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n`;
      this.hangUp(isAnswered ? '' : head);
      return;
    }
    if (next?.socket === null) {
      next.socket = this.socket;
      next.emit('socket', this.socket);
      sendHeld(next);
    }
    if (this.receiving === null && !this.isSwamped()) this.reader.resume();
  }

  hangUp(lastWords) {
    this.reader.stop();
    this.isLingering = true;
    this.since = null;
    if (this.socket.writable) this.socket.end(lastWords);
    this.abandon();
  }

  refuse(error) {
    this.reader.stop();
    this.isFresh = false;
    this.since = null;
    if (this.server.emit('clientError', error, this.socket)) return;
    this.refusal = STATUS_OF[error.code] ?? 400;
    this.advance();
  }

  onError(code) {
    this.refuse(parseError(code));
  }

  onInputEnd() {
    if (this.reader.isInMessage) this.onError('HPE_INVALID_EOF_STATE');
    else this.socket.end();
  }

  onTimeout() {
    const { socket } = this;
    const audience = [this.receiving, this.responses[0], this.server];
    const heard = audience.map((emitter) => emitter?.emit('timeout', socket));
    if (!heard.includes(true)) socket.destroy();
  }

  // The server calls this now and then, so that no request needs a timer.
  checkClock(now) {
    const { server } = this;
    this.since ??= now;
    const isPast = (ms) => ms > 0 && now - this.since >= ms;
    if (this.isLingering) {
      if (isPast(LINGER_MS)) this.socket.destroy();
    } else if (this.isIdle) {
      const ms = server.keepAliveTimeout;
      if (isPast(ms && ms + server.keepAliveTimeoutBuffer)) {
        this.socket.destroy();
      }
    } else if (this.isFresh || this.reader.isInMessage) {
      const isInHead = this.receiving === null;
      const isHeadLate = isInHead && isPast(server.headersTimeout);
      if (isHeadLate || isPast(server.requestTimeout)) {
        this.refuse(httpError('ERR_HTTP_REQUEST_TIMEOUT'));
      }
    }
  }

  // Tells the program that these requests will never be answered.
  abandon() {
    const responses = this.responses.splice(0);
    const requests = new Set(responses.map((response) => response.req));
    if (this.receiving !== null) requests.add(this.receiving);
    this.receiving = null;
    for (const request of requests) {
      request.socket = null; // Or it would take the socket with it.
      request.destroy(resetError('aborted'));
      request.socket = this.socket;
    }
    for (const response of responses) emitClose(response);
  }

  onClose() {
    this.reader.stop();
    this.onGone(this);
    this.abandon();
  }

  // From here on the connection is not HTTP, and the socket is the program's.
  handOver(event, request) {
    const { server, socket } = this;
    if (server.listenerCount(event) === 0 || this.responses.length > 0) {
      socket.destroy();
      return;
    }
    const rest = this.reader.release();
    for (const [name, listener] of this.listeners) socket.off(name, listener);
    this.onGone(this);
    request.upgrade = true;
    incoming.finish(request, '');
    socket.readableFlowing = null;
    server.emit(event, request, socket, rest);
  }
}

module.exports = { Connection };
