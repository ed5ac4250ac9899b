'use strict';
// ServerResponse: an outgoing message that begins with a status line.

const { httpError } = require('internal/http/errors');
const {
  HEADERS,
  Lines,
  pairsOf,
  refuseIfSent,
} = require('internal/http/headers');
const { STATUS_CODES } = require('internal/http/names');
const {
  OWN,
  OutgoingMessage,
  makeHead,
  send,
} = require('internal/http/outgoing');
const { inherit } = require('internal/stream/legacy');

function ServerResponse(request) {
  OutgoingMessage.call(this);
  this.req = request;
  this.sendDate = true;
  this._hasBody = request.method !== 'HEAD';
  this._awaitsContinue = false; // The client is holding its body back.
  this.useChunkedEncodingByDefault = request.httpVersionMinor !== 0;
}
inherit(ServerResponse, OutgoingMessage);

// Those given to writeHead() replace those of the same name that were set.
function mergeHeaders(response, given) {
  const pairs = pairsOf(given);
  if (!Array.isArray(given)) {
    for (const [name, value] of pairs) response.setHeader(name, value);
    return;
  }
  for (const [name] of pairs) response.removeHeader(name);
  for (const [name, value] of pairs) response.appendHeader(name, value);
}

function keepAliveLine(response) {
  const ms = response[OWN].exchange?.server.keepAliveTimeout;
  return ms ? `Keep-Alive: timeout=${Math.floor(ms / 1000)}\r\n` : '';
}

function sendInterim(response, code, callback) {
  const text = `HTTP/1.1 ${code} ${STATUS_CODES[code]}\r\n\r\n`;
  send(response, [text], callback, false);
}

Object.assign(ServerResponse.prototype, {
  statusCode: 200,
  statusMessage: undefined,

  _implicitHeader() {
    this.writeHead(this.statusCode);
  },

  writeHead(statusCode, reason, headers) {
    refuseIfSent(this, 'write');
    const code = statusCode | 0;
    if (code < 100 || code > 999) {
      throw httpError('ERR_HTTP_INVALID_STATUS_CODE', statusCode);
    }
    const hasReason = typeof reason === 'string';
    let given = hasReason ? headers : (headers ?? reason);
    if (given && this[HEADERS] !== null) {
      mergeHeaders(this, given);
      given = undefined;
    }
    const lines = new Lines('');
    const usual = STATUS_CODES[code] ?? 'unknown';
    const text = hasReason ? reason : `${this.statusMessage || usual}`;
    if (text !== usual) lines.check(text, 'statusMessage');
    lines.text = `HTTP/1.1 ${code} ${text}\r\n`;
    if (code < 200 || code === 204 || code === 304) this._hasBody = false;
    // Whether that body will come after all, nobody can tell.
    if (this._awaitsContinue) this.shouldKeepAlive = false;
    makeHead(this, lines, given, keepAliveLine(this));
    this.statusCode = code;
    this.statusMessage = text;
    return this;
  },

  writeContinue(callback) {
    this._awaitsContinue = false;
    sendInterim(this, 100, callback);
  },

  writeProcessing(callback) {
    sendInterim(this, 102, callback);
  },
});

module.exports = { ServerResponse };
