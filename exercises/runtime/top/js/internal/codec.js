'use strict';
// One stream of compression or decompression, fed a piece at a time.

const { Buffer } = require('buffer');
const { validateInteger } = require('internal/validate');

const natives = binding('zlib');

const constants = {
  Z_NO_FLUSH: 0,
  Z_PARTIAL_FLUSH: 1,
  Z_SYNC_FLUSH: 2,
  Z_FULL_FLUSH: 3,
  Z_FINISH: 4,
  Z_OK: 0,
  Z_STREAM_END: 1,
  Z_NEED_DICT: 2,
  Z_STREAM_ERROR: -2,
  Z_DATA_ERROR: -3,
  Z_MEM_ERROR: -4,
  Z_BUF_ERROR: -5,
  Z_NO_COMPRESSION: 0,
  Z_BEST_SPEED: 1,
  Z_BEST_COMPRESSION: 9,
  Z_DEFAULT_COMPRESSION: -1,
  Z_DEFAULT_STRATEGY: 0,
  Z_DEFAULT_CHUNK: 16384,
};
const { Z_BUF_ERROR, Z_FINISH, Z_OK, Z_STREAM_END } = constants;

// zlib learns the format from the way that the window's size is written.
const FORMATS = {
  deflate: { compresses: true, bits: (n) => n },
  deflateRaw: { compresses: true, bits: (n) => -n },
  gzip: { compresses: true, bits: (n) => n + 16 },
  inflate: { compresses: false, bits: (n) => n },
  inflateRaw: { compresses: false, bits: (n) => -n },
  gunzip: { compresses: false, bits: (n) => n + 16 },
  unzip: { compresses: false, bits: (n) => n + 32 },
};

const FAILURES = {
  2: ['Z_NEED_DICT', 'Missing dictionary'],
  '-2': ['Z_STREAM_ERROR', 'zlib error'],
  '-3': ['Z_DATA_ERROR', 'zlib error'],
  '-4': ['Z_MEM_ERROR', 'Out of memory'],
  '-5': ['Z_BUF_ERROR', 'unexpected end of file'],
};

function zlibError(errno, message) {
  const [code, usual] = FAILURES[errno];
  return Object.assign(new Error(message ?? usual), { errno, code });
}

function option(options, name, usual, min, max) {
  const value = options?.[name] ?? usual;
  validateInteger(value, `options.${name}`);
  if (value >= min && !(value > max)) return value;
  const range = max === undefined ? `>= ${min}` : `>= ${min} and <= ${max}`;
  throw require('internal/errors').outOfRange(`options.${name}`, range, value);
}

class Codec {
  #state;
  #chunkSize;
  #room = Buffer.alloc(0); // What is left of the current chunk of output.

  // `format` is a key of FORMATS.
  constructor(format, options) {
    const { compresses, bits } = FORMATS[format];
    const size = option(options, 'chunkSize', constants.Z_DEFAULT_CHUNK, 64);
    const window = option(options, 'windowBits', 15, compresses ? 9 : 8, 15);
    const level = option(options, 'level', -1, -1, 9);
    const memory = option(options, 'memLevel', 8, 1, 9);
    const strategy = option(options, 'strategy', 0, 0, 4);
    // zconf.h states these needs. The last term is for the structs.
    const needs = compresses ? (4 << window) + (640 << memory) : 1 << 15;
    this.#chunkSize = Math.min(size, 2 ** 30);
    this.#state = new Uint8Array(needs + 16384);
    const settings = [compresses, bits(window), level, memory, strategy];
    const status = natives.open(this.#state, ...settings);
    if (status !== Z_OK) throw zlibError(status);
  }

  // The steps (internal/steps.js) that feed it `input`, a Uint8Array. Each is
  // one trip to the pool, and hands at most one chunk to take(). The last input
  // has Z_FINISH as its `flush`. One feed must end before the next begins.
  // Returns true once the end of the compressed data has been reached.
  *feed(input, flush, take) {
    let rest = input;
    for (;;) {
      if (this.#room.length === 0) this.#room = Buffer.alloc(this.#chunkSize);
      const room = this.#room;
      const [status, used, left, message] = yield {
        start: (done) => natives.step(done, this.#state, rest, room, flush),
        settle: (outcome) => outcome,
      };
      // Z_BUF_ERROR says only that zlib wants more input, or more room.
      const mayGoOn =
        status === Z_BUF_ERROR && (left === 0 || flush !== Z_FINISH);
      if (status !== Z_OK && status !== Z_STREAM_END && !mayGoOn) {
        throw zlibError(status, message);
      }
      rest = rest.subarray(used);
      this.#room = room.subarray(room.length - left);
      if (left < room.length) take(room.subarray(0, room.length - left));
      if (status === Z_STREAM_END) return true;
      if (left > 0 && rest.length === 0) return false;
    }
  }
}

module.exports = { Codec, FORMATS, constants };
