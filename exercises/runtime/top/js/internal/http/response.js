'use strict';
// ServerResponse: an outgoing message that begins with a status line.

const { httpError } = require('internal/http/errors');
const {
  HEADERS,
  Lines,
  pairsOf,
  refuseIfSent,
  rememberLatest,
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

const usualLine = rememberLatest((code) => statusLine(code, reasonOf(code)));
const keepAliveLine = rememberLatest((ms) =>
  ms ? `Keep-Alive: timeout=${Math.floor(ms / 1000)}\r\n` : '',
);

function reasonOf(code) {
  return STATUS_CODES[code] ?? 'unknown';
}

function statusLine(code, reason) {
  return `HTTP/1.1 ${code} ${reason}\r\n`;
}

function sendInterim(response, code, callback) {
  send(response, [`${usualLine(code)}\r\n`], callback, false);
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
    const lines = new Lines(usualLine(code));
    const usual = reasonOf(code);
    const text = hasReason ? reason : `${this.statusMessage || usual}`;
    if (text !== usual) {
      lines.text = statusLine(code, lines.check(text, 'statusMessage'));
    }
    if (code < 200 || code === 204 || code === 304) this._hasBody = false;
    // Whether that body will come after all, nobody can tell.
    if (this._awaitsContinue) this.shouldKeepAlive = false;
    const keepAliveMs = this[OWN].exchange?.server.keepAliveTimeout;
    makeHead(this, lines, given, keepAliveLine(keepAliveMs));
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
