'use strict';
// For scenarios that need sockets. They are Unix sockets, because the kernel
// runs TCP's timers in real time. A name that starts with NUL is no file.

const net = require('net');

// Starts a server, and returns a function that connects a client to it. The
// server does not keep the program alive, but its connections do.
function serve(onConnection, options = {}) {
  const path = `\0loopbook-${require('crypto').randomUUID()}`;
  net.createServer(options, onConnection).listen(path).unref();
  return () => net.connect({ ...options, path });
}

// Calls back with the two ends of a new connection.
function connectedPair(callback, options = {}) {
  const ends = {};
  const arrive = (name, socket) => {
    ends[name] = socket;
    if (ends.server && ends.client) callback(ends.server, ends.client);
  };
  const client = serve((server) => arrive('server', server), options)();
  client.on('connect', () => arrive('client', client));
}

module.exports = { connectedPair, serve };
