'use strict';
// require('net'): TCP and Unix sockets.

const { isIP, splitArguments } = require('internal/net/address');
const { Server } = require('internal/net/server');
const { Socket } = require('internal/net/socket');

function connect(...args) {
  const [options, callback] = splitArguments(args);
  const socket = new Socket(options);
  if (options.timeout) socket.setTimeout(options.timeout);
  return socket.connect(options, callback);
}

module.exports = {
  Server,
  Socket,
  Stream: Socket,
  connect,
  createConnection: connect,
  createServer: (options, listener) => new Server(options, listener),
  isIP,
  isIPv4: (text) => isIP(text) === 4,
  isIPv6: (text) => isIP(text) === 6,
};
