'use strict';
// http.Server: a net.Server that speaks HTTP on each connection, and has one
// timer for all of their timeouts.

const { Connection } = require('internal/http/connection');
const { IncomingMessage } = require('internal/http/incoming');
const { ServerResponse } = require('internal/http/response');
const net = require('internal/net/server');
const { inherit } = require('internal/stream/legacy');
const { clearTimeout, setTimeout } = require('internal/timers').globals;
const { validateInteger, validateObject } = require('internal/validate');

const OWN = Symbol('http server');

// In milliseconds. A timeout of 0 is none.
const DEFAULTS = {
  connectionsCheckingInterval: 1000,
  headersTimeout: 60_000,
  keepAliveTimeout: 5000,
  keepAliveTimeoutBuffer: 1000,
  requestTimeout: 300_000,
};

function Server(given, listener) {
  if (!(this instanceof Server)) return new Server(given, listener);
  const options = typeof given === 'function' ? {} : (given ?? {});
  const onRequest = typeof given === 'function' ? given : listener;
  validateObject(options, 'options');
  net.Server.call(this, { noDelay: true, ...options, allowHalfOpen: true });
  for (const [name, ms] of Object.entries(DEFAULTS)) {
    this[name] = options[name] ?? ms;
    validateInteger(this[name], name, 0);
  }
  this.timeout = 0;
  this.requireHostHeader = options.requireHostHeader ?? true;
  this[OWN] = {
    connections: new Set(),
    timer: null,
    IncomingMessage: options.IncomingMessage ?? IncomingMessage,
    ServerResponse: options.ServerResponse ?? ServerResponse,
  };
  this.on('connection', serve);
  if (onRequest) this.on('request', onRequest);
}
inherit(Server, net.Server);

function checkClocksLater(server) {
  const own = server[OWN];
  const check = () => {
    checkClocksLater(server);
    const now = performance.now();
    for (const connection of own.connections) connection.checkClock(now);
  };
  own.timer = setTimeout(check, server.connectionsCheckingInterval).unref();
}

function serve(socket) {
  const own = this[OWN];
  const forget = (connection) => {
    own.connections.delete(connection);
    if (own.connections.size === 0) clearTimeout(own.timer);
  };
  if (own.connections.size === 0) checkClocksLater(this);
  own.connections.add(new Connection(this, socket, own, forget));
}

Object.assign(Server.prototype, {
  close(callback) {
    this.closeIdleConnections();
    return net.Server.prototype.close.call(this, callback);
  },

  closeAllConnections() {
    for (const { socket } of this[OWN].connections) socket.destroy();
  },

  closeIdleConnections() {
    for (const connection of this[OWN].connections) connection.closeIfIdle();
  },

  setTimeout(ms, callback) {
    this.timeout = ms;
    if (callback) this.on('timeout', callback);
    return this;
  },
});

module.exports = { Server };
