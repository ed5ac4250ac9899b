'use strict';
// file: URLs, as text.

const { fail } = require('internal/modules/files');

// `path` is absolute.
function urlOfPath(path) {
  const escaped = encodeURI(path.toWellFormed());
  return `file://${escaped.replace(/[?#]/g, encodeURIComponent)}`;
}

// Leaves out any query or fragment.
function pathOfUrl(url) {
  const [, host, path] = /^file:(?:\/\/([^/]*))?([^?#]*)/i.exec(url) ?? [];
  if (path === undefined) {
    fail('ERR_INVALID_URL_SCHEME', 'The URL must be of scheme file', TypeError);
  }
  if (host && host !== 'localhost') {
    const message = 'File URL host must be "localhost" or empty on linux';
    fail('ERR_INVALID_FILE_URL_HOST', message, TypeError);
  }
  if (/%2f/i.test(path)) {
    const message = 'File URL path must not include encoded / characters';
    fail('ERR_INVALID_FILE_URL_PATH', message, TypeError);
  }
  return decodeURIComponent(path);
}

module.exports = { pathOfUrl, urlOfPath };
