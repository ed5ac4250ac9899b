'use strict';
// The web's TextEncoder, and its TextDecoder for UTF-8 and UTF-16LE.

const { isBinary, validateBytes } = require('internal/buffer/bytes');
const { Chunks } = require('internal/buffer/chunks');
const { findCodec, isUtf8, utf8 } = require('internal/buffer/codecs');
const { codedError, invalidArgType } = require('internal/errors');
const { showGetters } = require('internal/inspect/custom');
const { validateString } = require('internal/validate');

class TextEncoder {
  get encoding() {
    return 'utf-8';
  }

  encode(input = '') {
    const text = `${input}`;
    const bytes = new Uint8Array(utf8.size(text));
    utf8.write(text, bytes, 0, bytes.length);
    return bytes;
  }

  encodeInto(text, bytes) {
    validateString(text, 'src');
    validateBytes(bytes, 'dest');
    const written = utf8.write(text, bytes, 0, bytes.length);
    return { read: utf8.read(bytes, 0, written).length, written };
  }
}

// From each label that a program may give to the encoding's proper name.
const ENCODINGS = new Map([
  ['utf-8', 'utf-8'],
  ['utf8', 'utf-8'],
  ['unicode-1-1-utf-8', 'utf-8'],
  ['utf-16le', 'utf-16le'],
  ['utf-16', 'utf-16le'],
  ['ucs-2', 'utf-16le'],
]);

class TextDecoder {
  #settings;
  #chunks;
  #isAtStart = true;

  constructor(label = 'utf-8', options = undefined) {
    const encoding = ENCODINGS.get(`${label}`.trim().toLowerCase());
    if (encoding === undefined) {
      const message = `The "${label}" encoding is not supported`;
      throw codedError(RangeError, 'ERR_ENCODING_NOT_SUPPORTED', message);
    }
    this.#settings = { ...options, encoding };
    this.#chunks = new Chunks(findCodec(encoding).name);
  }

  get encoding() {
    return this.#settings.encoding;
  }

  get fatal() {
    return Boolean(this.#settings.fatal);
  }

  get ignoreBOM() {
    return Boolean(this.#settings.ignoreBOM);
  }

  decode(input, options) {
    if (input !== undefined && !isBinary(input)) {
      const expected = ['SharedArrayBuffer', 'ArrayBuffer', 'ArrayBufferView'];
      throw invalidArgType('input', expected, input);
    }
    const isLast = !options?.stream;
    const text = this.#textOf(this.#chunks.take(input, isLast));
    const dropsMark =
      this.#isAtStart && !this.ignoreBOM && text[0] === '\ufeff';
    this.#isAtStart = isLast || (this.#isAtStart && text === '');
    return dropsMark ? text.slice(1) : text;
  }

  #textOf(bytes) {
    let text = bytes.toString(this.encoding);
    if (this.encoding === 'utf-8') {
      if (this.fatal && !isUtf8(bytes)) throw this.#refusal();
      return text;
    }
    // A stray last byte is half of a character, as a lone surrogate is.
    if (bytes.length % 2 === 1)
      text = text.replace(/[\ud800-\udbff]?$/, '\ud800');
    if (this.fatal && !text.isWellFormed()) throw this.#refusal();
    return text.toWellFormed();
  }

  #refusal() {
    const message = `The encoded data was not valid for encoding ${this.encoding}`;
    return codedError(TypeError, 'ERR_ENCODING_INVALID_ENCODED_DATA', message);
  }
}

showGetters(TextEncoder, ['encoding']);
showGetters(TextDecoder, ['encoding', 'fatal', 'ignoreBOM']);

module.exports = { TextDecoder, TextEncoder };
