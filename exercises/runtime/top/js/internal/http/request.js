'use strict';
// ClientRequest: an outgoing message that begins with a request line.

const { httpError, resetError } = require('internal/http/errors');
const { Exchange } = require('internal/http/exchange');
const { Lines, pairsOf, validateHeaderName } = require('internal/http/headers');
const {
  OWN,
  OutgoingMessage,
  emitClose,
  makeHead,
} = require('internal/http/outgoing');
const { nextTick } = require('internal/process/tasks');
const { abortError } = require('internal/stream/errors');
const { whenAborted } = require('internal/stream/finished');
const { inherit } = require('internal/stream/legacy');
const { validateNumber, validateString } = require('internal/validate');

// With nothing written, these are sent with no Content-Length.
const BODILESS = /^(GET|HEAD|DELETE|OPTIONS|TRACE|CONNECT)$/;

// Takes a URL, options or both, and then perhaps a callback.
function readArguments(args) {
  const [first, second] = args;
  const callback = args.find((value) => typeof value === 'function');
  const given = typeof first === 'string' ? new URL(first) : first;
  const isUrl = given?.searchParams !== undefined && !!given.href;
  const base = isUrl ? require('url').urlToHttpOptions(given) : given;
  return [{ ...base, ...(typeof second === 'object' && second) }, callback];
}

function chooseAgent(options) {
  const usual = options._defaultAgent ?? require('http').globalAgent;
  const { agent, createConnection, protocol } = options;
  const chosen = agent === false ? new usual.constructor() : (agent ?? usual);
  if (typeof chosen.addRequest !== 'function') {
    const { invalidArgType } = require('internal/errors');
    const expected = ['Agent-like Object', 'undefined', 'false'];
    throw invalidArgType('options.agent', expected, agent);
  }
  const [given, wanted] = [protocol || usual.protocol, chosen.protocol];
  if (given !== (wanted ?? usual.protocol)) {
    throw httpError('ERR_INVALID_PROTOCOL', given, wanted);
  }
  const isOwn = typeof createConnection === 'function' && chosen === usual;
  return {
    agent: isOwn ? undefined : chosen,
    protocol: given,
    defaultPort: options.defaultPort ?? chosen.defaultPort,
  };
}

function setTarget(request, options) {
  const method = options.method ?? 'GET';
  validateString(method, 'options.method');
  validateHeaderName(method || 'GET', 'Method');
  request.method = method.toUpperCase() || 'GET';
  request.path = `${options.path || '/'}`;
  request.host = options.hostname || options.host || 'localhost';
  validateString(request.host, 'options.host');
  checkTarget(request);
}

function checkTarget({ method, path }) {
  validateHeaderName(method, 'Method');
  if (/[^\x21-\xff]/.test(path)) throw httpError('ERR_UNESCAPED_CHARACTERS');
}

function setFirstHeaders(request, options, port, defaultPort) {
  const { headers = {}, auth, setHost } = options;
  const put = Array.isArray(headers) ? 'appendHeader' : 'setHeader';
  for (const [name, value] of pairsOf(headers ?? {})) request[put](name, value);
  if (setHost !== false && !request.hasHeader('host')) {
    const { host } = request;
    const name = /^[^[]*:.*:/.test(host) ? `[${host}]` : host;
    request.setHeader('Host', +port === defaultPort ? name : `${name}:${port}`);
  }
  if (auth && !request.hasHeader('authorization')) {
    const encoded = Buffer.from(auth).toString('base64');
    request.setHeader('Authorization', `Basic ${encoded}`);
  }
}

function ClientRequest(...args) {
  const [options, callback] = readArguments(args);
  const { agent, protocol, defaultPort } = chooseAgent(options);
  const port = options.port || defaultPort || 80;
  OutgoingMessage.call(this);
  Object.assign(this, { agent, protocol, res: null, timeout: options.timeout });
  this.aborted = this.reusedSocket = false;
  this.shouldKeepAlive = !!agent?.keepAlive || agent?.maxSockets < Infinity;
  if (this.timeout !== undefined) validateNumber(this.timeout, 'timeout', 0);
  setTarget(this, options);
  setFirstHeaders(this, options, port, defaultPort);
  if (callback) this.once('response', callback);
  // The body waits for the server's word, so the head must not wait for it.
  if (this.hasHeader('expect')) this.flushHeaders();
  const { signal, socketPath } = options;
  const place = { ...options, host: this.host, port, signal: undefined };
  if (agent) agent.addRequest(this, place);
  else this.onSocket(options.createConnection({ ...place, path: socketPath }));
  if (signal) {
    const onAbort = () => this.destroy(abortError(signal));
    if (signal.aborted) onAbort();
    else this.once('close', whenAborted(signal, onAbort));
  }
}
inherit(ClientRequest, OutgoingMessage);

function giveUp(request, error) {
  if (request.closed) return;
  const reason = error ?? (!request.aborted && resetError('socket hang up'));
  if (reason) request.emit('error', reason);
  emitClose(request);
}

function whenSocket(request, action) {
  if (request.socket === null) request.once('socket', action);
  else action(request.socket);
}

Object.assign(ClientRequest.prototype, {
  _implicitHeader() {
    checkTarget(this); // The program may have changed it.
    const lines = new Lines(`${this.method} ${this.path} HTTP/1.1\r\n`);
    lines.check(this.path, 'path');
    const isEmpty = this[OWN].length === 0 && BODILESS.test(this.method);
    this._hasBody = !isEmpty || this.hasHeader('transfer-encoding');
    makeHead(this, lines, undefined, '');
  },

  onSocket(socket, error) {
    const ignore = () => {};
    socket?.on('error', ignore);
    nextTick(() => {
      if (error || this.destroyed || socket.destroyed) {
        socket?.destroy();
        giveUp(this, error ?? this.errored ?? socket.errored);
      } else {
        new Exchange(this, socket.off('error', ignore)).start();
      }
    });
  },

  destroy(error) {
    if (this.destroyed) return this;
    this.destroyed = true;
    this[OWN].error = error ?? null;
    this.res?._dump();
    if (this.socket === null) nextTick(giveUp, this, error);
    else this.socket.destroy(error);
    return this;
  },

  abort() {
    if (!this.aborted) nextTick(() => this.emit('abort'));
    this.aborted = true;
    this.destroy();
  },

  setNoDelay(isOn) {
    whenSocket(this, (socket) => socket.setNoDelay(isOn));
  },

  setSocketKeepAlive(isOn, delayMs) {
    whenSocket(this, (socket) => socket.setKeepAlive(isOn, delayMs));
  },
});

// The request() and get() of `module`, which use its globalAgent.
function clientFunctions(module) {
  const request = (...args) => {
    const [options, callback] = readArguments(args);
    options._defaultAgent = module.globalAgent;
    return new ClientRequest(options, callback);
  };
  return { request, get: (...args) => request(...args).end() };
}

module.exports = { ClientRequest, clientFunctions };
