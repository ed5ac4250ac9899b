'use strict';
// The errors that only HTTP has.

// A code's class, and its message.
const ERRORS = {
  ERR_HTTP_HEADERS_SENT: [
    Error,
    (verb) => `Cannot ${verb} headers after they are sent to the client`,
  ],
  ERR_HTTP_INVALID_HEADER_VALUE: [
    TypeError,
    (value, name) => `Invalid value "${value}" for header "${name}"`,
  ],
  ERR_HTTP_INVALID_STATUS_CODE: [
    RangeError,
    (code) => `Invalid status code: ${code}`,
  ],
  ERR_HTTP_REQUEST_TIMEOUT: [Error, () => 'Request timeout'],
  ERR_INVALID_CHAR: [TypeError, (place) => `Invalid character in ${place}`],
  ERR_INVALID_HTTP_TOKEN: [
    TypeError,
    (what, text) => `${what} must be a valid HTTP token ["${text}"]`,
  ],
  ERR_INVALID_PROTOCOL: [
    TypeError,
    (given, wanted) =>
      `Protocol "${given}" not supported. Expected "${wanted}"`,
  ],
  ERR_UNESCAPED_CHARACTERS: [
    TypeError,
    () => 'Request path contains unescaped characters',
  ],
};

// The codes are those of Node's parser, which programs test for.
const PARSE_ERRORS = {
  HPE_HEADER_OVERFLOW: 'Header overflow',
  HPE_INVALID_CHUNK_SIZE: 'Invalid chunk',
  HPE_INVALID_CONSTANT: 'Invalid status line',
  HPE_INVALID_CONTENT_LENGTH: 'Invalid Content-Length',
  HPE_INVALID_EOF_STATE: 'The input ended in the middle of a message',
  HPE_INVALID_HEADER_TOKEN: 'Invalid header',
  HPE_INVALID_METHOD: 'Invalid request line',
  HPE_INVALID_TRANSFER_ENCODING: 'Invalid Transfer-Encoding',
  HPE_INVALID_URL: 'Invalid target',
  HPE_UNEXPECTED_CONTENT_LENGTH: 'The body has two lengths',
};

function httpError(code, ...details) {
  const [Base, describe] = ERRORS[code];
  const { codedError } = require('internal/errors');
  return codedError(Base, code, describe(...details), httpError);
}

function parseError(code) {
  const reason = PARSE_ERRORS[code];
  return Object.assign(new Error(`Parse Error: ${reason}`), { code, reason });
}

function resetError(message) {
  return Object.assign(new Error(message), { code: 'ECONNRESET' });
}

module.exports = { httpError, parseError, resetError };
