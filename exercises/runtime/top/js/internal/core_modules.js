'use strict';
// Which names mean one of Node's core modules, and which of those mininode has.

const NAMES = new Set(
  `assert assert/strict async_hooks buffer child_process cluster console
  constants crypto dgram diagnostics_channel dns dns/promises domain events fs
  fs/promises http http2 https inspector inspector/promises module net os path
  path/posix path/win32 perf_hooks process punycode querystring readline
  readline/promises repl stream stream/consumers stream/promises stream/web
  string_decoder sys timers timers/promises tls trace_events tty url util
  util/types v8 vm wasi worker_threads zlib`.split(/\s+/),
);
const NAMES_NEEDING_PREFIX = new Set([
  'sea',
  'sqlite',
  'test',
  'test/reporters',
]);

// Old names for the classes of `stream`, such as _stream_readable.
const STREAM_ALIASES = new Map(
  ['Duplex', 'PassThrough', 'Readable', 'Transform', 'Writable'].map((name) => [
    `_stream_${name.toLowerCase()}`,
    name,
  ]),
);
for (const alias of STREAM_ALIASES.keys()) NAMES.add(alias);

function refuse(message) {
  const { codedError } = require('internal/errors');
  throw codedError(Error, 'ERR_UNKNOWN_BUILTIN_MODULE', message, loadCore);
}

function isCore(request) {
  if (!request.startsWith('node:')) return NAMES.has(request);
  const name = request.slice('node:'.length);
  return NAMES.has(name) || NAMES_NEEDING_PREFIX.has(name);
}

// Returns undefined if `request` does not name a core module.
function loadCore(request) {
  const hasPrefix = request.startsWith('node:');
  const name = hasPrefix ? request.slice('node:'.length) : request;
  if (STREAM_ALIASES.has(name)) {
    return require('stream')[STREAM_ALIASES.get(name)];
  }
  if (isCore(request)) {
    return (
      require(name) ??
      refuse(
        `mininode does not have Node's '${name}' module. ` +
          'To use real Node: ./loopbook run --node FILE.js',
      )
    );
  }
  return hasPrefix ? refuse(`No such built-in module: ${request}`) : undefined;
}

module.exports = { NAMES, NAMES_NEEDING_PREFIX, isCore, loadCore };
