'use strict';
// http.Agent: finds each request a socket, and keeps idle ones for later.

const EventEmitter = require('events');
const { inherit } = require('internal/stream/legacy');

const OPTIONS = Symbol('options'); // Those that a waiting request came with.
const HINT_MS = Symbol('hint'); // How long the server keeps an idle socket.

// We let go this much sooner than the server, so as not to race its close.
const MARGIN_MS = 1000;

function Agent(options = {}) {
  if (!(this instanceof Agent)) return new Agent(options);
  EventEmitter.call(this);
  this.options = { noDelay: true, ...options };
  this.defaultPort = options.defaultPort ?? 80;
  this.protocol = options.protocol ?? 'http:';
  this.keepAlive = options.keepAlive ?? false;
  this.maxSockets = options.maxSockets || Infinity;
  this.maxFreeSockets = options.maxFreeSockets || 256;
  this.scheduling = options.scheduling ?? 'lifo';
  // Each maps a getName() to a list, which is never empty.
  this.requests = Object.create(null);
  this.sockets = Object.create(null);
  this.freeSockets = Object.create(null);
}
inherit(Agent, EventEmitter);

function add(lists, name, item) {
  lists[name] ??= [];
  lists[name].push(item);
}

// Returns the item, or undefined if it was not there.
function remove(lists, name, item) {
  const index = lists[name]?.indexOf(item) ?? -1;
  if (index < 0) return undefined;
  lists[name].splice(index, 1);
  if (lists[name].length === 0) delete lists[name];
  return item;
}

// An idle socket has nothing to say. If it does, it is no use.
const IDLE_EVENTS = ['data', 'end', 'error', 'timeout'];
function discard() {
  this.destroy();
}

function takeFree(agent, name) {
  const end = agent.scheduling === 'fifo' ? 0 : -1;
  while (agent.freeSockets[name] !== undefined) {
    const socket = agent.freeSockets[name].at(end);
    remove(agent.freeSockets, name, socket);
    if (socket.destroyed) continue;
    for (const event of IDLE_EVENTS) socket.off(event, discard);
    return socket;
  }
  return undefined;
}

function onFree(agent, name, socket) {
  const freeCount = agent.freeSockets[name]?.length ?? 0;
  const isWanted =
    agent.requests[name] !== undefined ||
    (agent.keepAlive && freeCount < agent.maxFreeSockets);
  if (!isWanted || !socket.writable || !agent.keepSocketAlive(socket)) {
    socket.destroy();
    return;
  }
  remove(agent.sockets, name, socket);
  add(agent.freeSockets, name, socket);
  for (const event of IDLE_EVENTS) socket.on(event, discard);
  serveWaiting(agent, name);
  agent.emit('free', socket);
}

function open(agent, name, request, options) {
  const connected = (error, socket) => {
    if (error) {
      request.onSocket(undefined, error);
      serveWaiting(agent, name);
      return;
    }
    if (agent.sockets[name]?.includes(socket)) return;
    const forget = () => {
      remove(agent.sockets, name, socket);
      remove(agent.freeSockets, name, socket);
      serveWaiting(agent, name);
    };
    add(agent.sockets, name, socket);
    socket.on('free', () => onFree(agent, name, socket));
    socket.on('close', forget).on('agentRemove', forget);
    request.onSocket(socket);
  };
  // A subclass may return the socket, or call back with it.
  const socket = agent.createConnection(options, (error, made) => {
    if (error || made) connected(error, made);
  });
  if (socket) connected(null, socket);
}

// Returns false if the request must wait.
function place(agent, name, request, options) {
  const socket = takeFree(agent, name);
  if (socket !== undefined) {
    agent.reuseSocket(socket, request);
    add(agent.sockets, name, socket);
    request.onSocket(socket);
  } else if ((agent.sockets[name]?.length ?? 0) < agent.maxSockets) {
    open(agent, name, request, options);
  } else {
    return false;
  }
  return true;
}

function serveWaiting(agent, name) {
  const request = agent.requests[name]?.[0];
  if (request === undefined) return;
  remove(agent.requests, name, request);
  if (!place(agent, name, request, request[OPTIONS])) {
    agent.requests[name] = [request, ...(agent.requests[name] ?? [])];
  }
}

Object.assign(Agent.prototype, {
  createConnection(options) {
    return require('net').connect(options);
  },

  // Requests may share a socket only if they have the same name.
  getName({ host, port, localAddress, family, socketPath } = {}) {
    const name = `${host || 'localhost'}:${port || ''}:${localAddress || ''}`;
    return [name, family, socketPath].filter(Boolean).join(':');
  },

  addRequest(request, given) {
    const options = { ...given, ...this.options, path: given.socketPath };
    const name = this.getName(options);
    if (place(this, name, request, options)) return;
    request[OPTIONS] = options;
    add(this.requests, name, request);
  },

  keepSocketAlive(socket) {
    const hint = (socket[HINT_MS] ?? Infinity) - MARGIN_MS;
    const ms = Math.min(this.options.timeout || Infinity, hint);
    if (ms <= 0) return false;
    socket.setTimeout?.(ms === Infinity ? 0 : ms);
    socket.unref?.();
    return true;
  },

  reuseSocket(socket, request) {
    request.reusedSocket = true;
    socket.setTimeout?.(this.options.timeout ?? 0);
    socket.ref?.();
  },

  destroy() {
    const lists = [this.freeSockets, this.sockets].flatMap(Object.values);
    for (const socket of lists.flat()) socket.destroy();
  },
});

// As in Node, the agent that requests use unless they name another.
const GLOBAL_OPTIONS = { keepAlive: true, timeout: 5000 };

module.exports = { Agent, GLOBAL_OPTIONS, HINT_MS };
