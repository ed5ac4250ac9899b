'use strict';
// Addresses, ports and paths, and the errors that mention them.

const { errorName } = require('internal/system_error');

function isIP(value) {
  const text = `${value}`;
  const isPlain = /^[\da-f:.]+(%[\da-z.:-]+)?$/i.test(text);
  return isPlain ? binding('dns').familyOf(text) : 0;
}

// connect() and listen() take options, a path, or a port and a host; and last,
// perhaps, a callback.
function splitArguments(args) {
  const [first, second] = args;
  const callback = typeof args.at(-1) === 'function' ? args.at(-1) : undefined;
  if (typeof first === 'object' && first !== null) return [first, callback];
  if (typeof first === 'string' && !(Number(first) >= 0)) {
    return [{ path: first }, callback];
  }
  const port = typeof first === 'function' ? undefined : first;
  const host = typeof second === 'string' ? second : undefined;
  return [{ port, host }, callback];
}

function toPort(port, name) {
  const isText = typeof port === 'string' && port.trim() !== '';
  const number = isText || typeof port === 'number' ? Number(port) : NaN;
  if (Number.isInteger(number) && number >= 0 && number < 65536) return number;
  const { codedError, describeType } = require('internal/errors');
  const got = describeType(port);
  const message = `${name} should be >= 0 and < 65536. Received ${got}.`;
  throw codedError(RangeError, 'ERR_SOCKET_BAD_PORT', message);
}

// "read ECONNRESET", or "connect ECONNREFUSED 127.0.0.1:80".
function socketError(errno, syscall, address, port) {
  const [code, description] = errorName(errno);
  const details = { errno, code, syscall };
  let message = `${syscall} ${code}`;
  if (syscall === 'listen') message += `: ${description}`;
  if (address !== undefined) {
    message += port > 0 ? ` ${address}:${port}` : ` ${address}`;
    details.address = address;
    if (port) details.port = port;
  }
  return Object.assign(new Error(message), details);
}

const MESSAGES = {
  ERR_INVALID_HANDLE_TYPE: 'This handle type cannot be sent',
  ERR_SERVER_ALREADY_LISTEN:
    'Listen method has been called more than once without closing.',
  ERR_SERVER_NOT_RUNNING: 'Server is not running.',
  ERR_SOCKET_CLOSED: 'Socket is closed',
  ERR_SOCKET_CLOSED_BEFORE_CONNECTION:
    'Socket closed before the connection was established',
};

function netError(code) {
  return require('internal/errors').codedError(Error, code, MESSAGES[code]);
}

module.exports = { isIP, netError, socketError, splitArguments, toPort };
