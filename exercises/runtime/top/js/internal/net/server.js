'use strict';
// net.Server: a listening socket, and a count of the connections it has made.

const EventEmitter = require('events');
const {
  netError,
  socketError,
  splitArguments,
  toPort,
} = require('internal/net/address');
const { Handle } = require('internal/net/handle');
const { Socket } = require('internal/net/socket');
const { nextTick } = require('internal/process/tasks');
const { inherit } = require('internal/stream/legacy');
const { defineAccessors } = require('internal/stream/state');
const natives = binding('net');

const BACKLOG = 511;
const OWN = Symbol('server');

function Server(given, listener) {
  if (!(this instanceof Server)) return new Server(given, listener);
  EventEmitter.call(this);
  const options = typeof given === 'function' ? {} : (given ?? {});
  const onConnection = typeof given === 'function' ? given : listener;
  require('internal/validate').validateObject(options, 'options');
  if (typeof onConnection === 'function') this.on('connection', onConnection);
  this._handle = null;
  this._connections = 0;
  this.allowHalfOpen = !!options.allowHalfOpen;
  this.pauseOnConnect = !!options.pauseOnConnect;
  this.noDelay = !!options.noDelay;
  this.keepAlive = !!options.keepAlive;
  this.keepAliveInitialDelay = options.keepAliveInitialDelay;
  this.highWaterMark = options.highWaterMark;
  // `round` tells a look-up that listen() or close() has been called since.
  this[OWN] = { path: undefined, isReferenced: true, round: 0 };
}
inherit(Server, EventEmitter);

function drop(server, handle) {
  const [local, remote] = [handle.name(false), handle.name(true)];
  const ends = {
    localAddress: local.address,
    localPort: local.port,
    localFamily: local.family,
    remoteAddress: remote.address,
    remotePort: remote.port,
    remoteFamily: remote.family,
  };
  handle.close(null);
  server.emit('drop', handle.isUnix ? undefined : ends);
}

function accept(server, status) {
  if (status < 0) {
    server.emit('error', socketError(status, 'accept'));
    return;
  }
  const handle = new Handle(server._handle.isUnix);
  if (natives.accept(handle.id, server._handle.id) < 0) {
    handle.close(null);
  } else if (server._connections >= (server.maxConnections ?? Infinity)) {
    drop(server, handle);
  } else {
    const socket = new Socket(server); // Its properties are the options.
    socket._adopt(handle);
    socket.server = server;
    server._connections++;
    if (server.pauseOnConnect) socket.readableFlowing = false;
    else socket.read(0);
    server.emit('connection', socket);
  }
}

// With no address, it takes every one: IPv6 and IPv4, or failing that IPv4.
function open(server, address, port, { backlog, ipv6Only }) {
  const handle = new Handle(port === -1);
  let bound = address ?? '::';
  let status = natives.bind(handle.id, bound, port, ipv6Only);
  if (status < 0 && address === undefined) {
    bound = '0.0.0.0';
    status = natives.bind(handle.id, bound, port);
  }
  status ||= natives.listen(handle.id, backlog || BACKLOG);
  if (status < 0) {
    const error = socketError(status, 'listen', bound, port);
    handle.close(null);
    nextTick(() => server.emit('error', error));
    return;
  }
  handle.onConnection = (outcome) => accept(server, outcome);
  natives.ref(handle.id, server[OWN].isReferenced);
  server._handle = handle;
  nextTick(() => server.listening && server.emit('listening'));
}

function openPort(server, options) {
  const port = toPort(options.port ?? 0, 'options.port');
  const { round } = server[OWN];
  if (!options.host) {
    open(server, undefined, port, options);
    return;
  }
  require('dns').lookup(options.host, (error, address) => {
    if (round !== server[OWN].round) return;
    if (error) server.emit('error', error);
    else open(server, address, port, options);
  });
}

function closeIfDrained(server) {
  if (server.listening || server._connections > 0) return;
  nextTick(() => server.emit('close'));
}

function setReferenced(server, isReferenced) {
  server[OWN].isReferenced = isReferenced;
  if (server.listening) natives.ref(server._handle.id, isReferenced);
  return server;
}

Object.assign(Server.prototype, {
  listen(...args) {
    const [given, callback] = splitArguments(args);
    const backlog = args.slice(1).find((value) => typeof value === 'number');
    const options = { backlog, ...given };
    if (this.listening) throw netError('ERR_SERVER_ALREADY_LISTEN');
    if (callback) this.once('listening', callback);
    const { signal, path } = options;
    if (signal?.aborted) nextTick(() => this.close());
    else signal?.addEventListener('abort', () => this.close(), { once: true });
    this[OWN].round++;
    this[OWN].path = 'port' in options ? undefined : path;
    if ('port' in options) {
      openPort(this, options);
    } else if (typeof path === 'string') {
      open(this, path, -1, options);
    } else {
      const reason = 'must have the property "port" or "path"';
      const { invalidArgValue } = require('internal/errors');
      throw invalidArgValue('options', given, reason);
    }
    return this;
  },

  close(callback) {
    const wasListening = this.listening;
    this[OWN].round++;
    if (typeof callback === 'function') {
      this.once('close', () =>
        wasListening
          ? callback()
          : callback(netError('ERR_SERVER_NOT_RUNNING')),
      );
    }
    this._handle?.close(null);
    this._handle = null;
    closeIfDrained(this);
    return this;
  },

  async [Symbol.asyncDispose]() {
    if (this.listening) await new Promise((resolve) => this.close(resolve));
  },

  _forgetConnection() {
    this._connections--;
    closeIfDrained(this);
  },

  address() {
    return this[OWN].path ?? this._handle?.name(false) ?? null;
  },

  getConnections(callback) {
    nextTick(callback, null, this._connections);
    return this;
  },

  ref() {
    return setReferenced(this, true);
  },

  unref() {
    return setReferenced(this, false);
  },
});

defineAccessors(Server.prototype, {
  get listening() {
    return this._handle !== null;
  },
});

module.exports = { Server };
