'use strict';
// One request's use of a socket on the client, from the first byte out until
// the response has been read.

const { HINT_MS } = require('internal/http/agent');
const { parseError, resetError } = require('internal/http/errors');
const incoming = require('internal/http/incoming');
const { OWN, emitClose, sendHeld } = require('internal/http/outgoing');
const { Reader } = require('internal/http/reader');
const { nextTick } = require('internal/process/tasks');
const natives = binding('http');

class Exchange {
  response = null;
  endsWithInput = false;
  hasFailed = false;
  isRead = false;

  constructor(request, socket) {
    const isHead = request.method === 'HEAD';
    const kind = isHead ? natives.RESPONSE_TO_HEAD : natives.RESPONSE;
    this.request = request;
    this.socket = socket;
    this.listeners = Object.entries({
      close: () => this.onClose(),
      error: (error) => this.fail(error),
      timeout: () => this.onTimeout(),
    });
    for (const [event, listener] of this.listeners) socket.on(event, listener);
    this.reader = new Reader(socket, kind, this);
    this.reader.listen();
  }

  start() {
    const { request, socket } = this;
    request[OWN].exchange = this;
    request.socket = socket;
    if (request.timeout !== undefined) socket.setTimeout?.(request.timeout);
    sendHeld(request);
    request.emit('socket', socket);
  }

  onBegin() {}

  onHead(fields, flags) {
    const { request, socket } = this;
    const response = new incoming.IncomingMessage(socket);
    const [code, reason] = incoming.begin(response, this.reader, fields, flags);
    response.statusCode = Number(code);
    response.statusMessage = reason;
    if (request.method === 'CONNECT') return this.handOver('connect', response);
    if (code === '101') return this.handOver('upgrade', response);
    if (response.statusCode < 200) return this.inform(response);
    this.response = request.res = response;
    this.endsWithInput = (flags & natives.UNTIL_CLOSE) !== 0;
    request.shouldKeepAlive &&= (flags & natives.KEEP_ALIVE) !== 0;
    const hint = /^keep-alive\ntimeout=(\d+)/im.exec(fields);
    socket[HINT_MS] = hint ? hint[1] * 1000 : undefined;
    response.req = request;
    response.on('end', () => this.onRead());
    try {
      if (request.destroyed || !request.emit('response', response)) {
        response._dump();
      }
    } finally {
      if (!(flags & natives.HAS_BODY)) this.onEnd('');
    }
  }

  inform(response) {
    const names = `statusCode statusMessage httpVersion httpVersionMajor
      httpVersionMinor headers rawHeaders`.split(/\s+/);
    const pairs = names.map((name) => [name, response[name]]);
    if (response.statusCode === 100) this.request.emit('continue');
    this.request.emit('information', Object.fromEntries(pairs));
  }

  onBody(chunk) {
    incoming.addBody(this.response, chunk);
  }

  onEnd(trailers) {
    // Bytes that nobody asked for would be taken for the next response.
    const spoil = () => {
      this.request.shouldKeepAlive = false;
    };
    if (this.reader.hasUnparsed) spoil();
    this.listeners.push(['data', spoil]);
    this.socket.on('data', spoil);
    this.reader.stop();
    incoming.finish(this.response, trailers);
  }

  onError(code) {
    this.socket.destroy();
    this.fail(parseError(code));
  }

  onInputEnd() {
    if (this.response === null) this.fail(resetError('socket hang up'));
    else if (this.endsWithInput && !this.response.complete) this.onEnd('');
    this.socket.destroy();
  }

  onTimeout() {
    this.request.emit('timeout');
    this.response?.emit('timeout');
  }

  fail(error) {
    if (this.hasFailed) return;
    this.hasFailed = true;
    this.request.emit('error', error);
  }

  onClose() {
    const { request, response } = this;
    // The server may have closed while the rest waits to be read.
    if (this.reader.hasUnparsed && !this.hasFailed && !request.destroyed) {
      this.reader.parseRest();
    }
    this.reader.stop();
    request.destroyed = true;
    if (response === null) this.fail(resetError('socket hang up'));
    else if (!response.complete) response.destroy(resetError('aborted'));
    emitClose(request);
  }

  onSent() {
    if (this.isRead) this.free();
  }

  onRead() {
    const { request, socket } = this;
    this.isRead = true;
    if (!request.shouldKeepAlive || !request.agent) {
      if (socket.destroySoon) socket.destroySoon();
      else socket.end();
    } else if (request.writableFinished) {
      this.free();
    }
  }

  free() {
    const { request, socket } = this;
    if (socket.destroyed || !request.shouldKeepAlive || !request.agent) return;
    this.letGo();
    request.destroyed = true;
    this.response.socket = null;
    nextTick(() => {
      emitClose(request);
      socket.emit('free');
    });
  }

  letGo() {
    for (const [name, listener] of this.listeners) {
      this.socket.off(name, listener);
    }
    return this.reader.release();
  }

  // From here on the connection is not HTTP, and the socket is the program's.
  handOver(event, response) {
    const { request, socket } = this;
    if (request.listenerCount(event) === 0) {
      this.reader.stop();
      socket.destroy();
      return;
    }
    const rest = this.letGo();
    request.res = response;
    response.upgrade = true;
    incoming.finish(response, '');
    socket.setTimeout?.(0);
    socket.emit('agentRemove');
    socket.readableFlowing = null;
    request.emit(event, response, socket, rest);
    emitClose(request);
  }
}

module.exports = { Exchange };
