'use strict';
// StringDecoder: turns chunks of bytes into text without splitting a character.

const { Chunks } = require('internal/buffer/chunks');
const { codecFor } = require('internal/buffer/codecs');
const { validateBuffer } = require('internal/validate');

const CHUNKS = Symbol('chunks');

// Not a class, because packages inherit from it with StringDecoder.call(this).
function StringDecoder(encoding) {
  this.encoding = codecFor(encoding || undefined).name;
  this[CHUNKS] = new Chunks(this.encoding);
}

StringDecoder.prototype.write = function write(chunk) {
  if (typeof chunk === 'string') return chunk;
  validateBuffer(chunk, 'buf');
  return this[CHUNKS].take(chunk).toString(this.encoding);
};

StringDecoder.prototype.end = function end(chunk) {
  const text = chunk === undefined ? '' : this.write(chunk);
  return text + this[CHUNKS].take(undefined, true).toString(this.encoding);
};

module.exports = { StringDecoder };
