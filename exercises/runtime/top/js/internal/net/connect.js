'use strict';
// How a socket gets from a path, or a host and a port, to "connect".

const { isIP, socketError, toPort } = require('internal/net/address');
const { Handle } = require('internal/net/handle');
const { nextTick } = require('internal/process/tasks');
const natives = binding('net');

function succeed(socket) {
  socket.connecting = false;
  socket._unrefTimer();
  socket.emit('connect');
  socket.emit('ready');
  if (!socket.isPaused()) socket.read(0);
}

function giveUp(socket, errors) {
  const error = errors.length > 1 ? new AggregateError(errors) : errors[0];
  error.code = errors[0].code;
  socket.destroy(error);
}

// Tries each address in turn. A socket that has failed cannot be used again.
function attempt(socket, addresses, options, errors = []) {
  const { port, localAddress, localPort } = options;
  const handle = socket._handle;
  const address = addresses[errors.length];
  if (localAddress || localPort) {
    const local = localAddress || (isIP(address) === 4 ? '0.0.0.0' : '::');
    const status = natives.bind(handle.id, local, localPort ?? 0);
    if (status < 0) {
      socket.destroy(socketError(status, 'bind', local, localPort));
      return;
    }
  }
  handle.onConnected = (status) => {
    if (socket._handle !== handle) return;
    if (status === 0) {
      succeed(socket);
      return;
    }
    errors.push(socketError(status, 'connect', address, port));
    if (errors.length === addresses.length) {
      giveUp(socket, errors);
      return;
    }
    handle.close(null);
    socket._adopt(new Handle(false));
    attempt(socket, addresses, options, errors);
  };
  const status = natives.connect(handle.id, address, port);
  if (status < 0) handle.onConnected(status);
}

// Throws if the options are wrong. Returns those that attempt() needs.
function checkOptions({ path, port, localAddress, localPort }) {
  if (path) {
    require('internal/validate').validateString(path, 'options.path');
    return {};
  }
  if (port === undefined) {
    throw require('internal/errors').missingArgs(['options', 'port', 'path']);
  }
  if (typeof port !== 'number' && typeof port !== 'string') {
    const { invalidArgType } = require('internal/errors');
    throw invalidArgType('options.port', ['number', 'string'], port);
  }
  return { port: toPort(port, 'Port'), localAddress, localPort };
}

function startConnecting(socket, options) {
  const checked = checkOptions(options);
  const host = options.host || 'localhost';
  require('internal/validate').validateString(host, 'options.host');
  if (socket._handle === null) socket._adopt(new Handle(!!options.path));
  const handle = socket._handle;
  const start = (addresses) => {
    if (socket._handle === handle) attempt(socket, addresses, checked);
  };
  const onLookup = (error, found) => {
    if (socket._handle !== handle) return;
    for (const { address, family } of error ? [{}] : found) {
      socket.emit('lookup', error, address, family, host);
    }
    if (error) nextTick(() => socket.destroy(error));
    else start(found.map(({ address }) => address));
  };
  socket.connecting = true;
  if (options.path) {
    start([options.path]);
  } else if (isIP(host)) {
    nextTick(start, [host]);
  } else {
    const lookup = options.lookup ?? require('dns').lookup;
    lookup(host, { family: options.family, all: true }, onLookup);
  }
}

module.exports = { startConnecting };
