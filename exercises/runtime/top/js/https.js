'use strict';
// require('https'): the client of require('http'), over TLS.

const http = require('internal/http/agent');
const { clientFunctions } = require('internal/http/request');
const { inherit } = require('internal/stream/legacy');
const { SecureSocket } = require('internal/tls');

function Agent(options) {
  if (!(this instanceof Agent)) return new Agent(options);
  http.Agent.call(this, { defaultPort: 443, protocol: 'https:', ...options });
}
inherit(Agent, http.Agent);

Object.assign(Agent.prototype, {
  createConnection(options) {
    return new SecureSocket(options);
  },

  // A socket that one request trusted is no use to another that trusts less.
  getName(options = {}) {
    const { ca, servername, rejectUnauthorized } = options;
    const trust = [ca && `${ca}`, servername, rejectUnauthorized !== false];
    const place = http.Agent.prototype.getName.call(this, options);
    return `${place}:${JSON.stringify(trust)}`;
  },
});

Object.assign(exports, clientFunctions(exports), {
  Agent,
  globalAgent: new Agent(http.GLOBAL_OPTIONS),
});
