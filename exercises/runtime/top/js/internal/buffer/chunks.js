'use strict';
// Cuts a stream of bytes at places where text can be cut.

const { Buffer } = require('buffer');
const { bytesOf } = require('internal/buffer/bytes');

const NOTHING = Buffer.alloc(0);

// A first byte's leading ones say how long its character is.
function unfinishedUtf8(bytes) {
  for (let have = 1; have <= Math.min(3, bytes.length); have++) {
    const ones = Math.clz32(~bytes[bytes.length - have] << 24);
    if (ones !== 1) return ones > have && ones <= 4 ? have : 0;
  }
  return 0;
}

// Half of a unit, and the first unit of a surrogate pair.
function unfinishedUtf16(bytes) {
  const odd = bytes.length % 2;
  const highByte = bytes[bytes.length - odd - 1];
  return (highByte & 0xfc) === 0xd8 ? odd + 2 : odd;
}

// For each encoding, how many bytes at the end must wait for more.
const UNFINISHED = {
  utf8: unfinishedUtf8,
  utf16le: unfinishedUtf16,
  base64: (bytes) => bytes.length % 3,
  base64url: (bytes) => bytes.length % 3,
};

class Chunks {
  #held = NOTHING;
  #unfinished;

  // `encoding` is a codec's name.
  constructor(encoding) {
    this.#unfinished = UNFINISHED[encoding] ?? (() => 0);
  }

  // Returns the bytes that were held and those of `data`, less any that begin
  // an unfinished character. With `isLast`, holds nothing back.
  take(data = NOTHING, isLast = false) {
    let bytes = bytesOf(data);
    if (this.#held.length > 0) bytes = Buffer.concat([this.#held, bytes]);
    const cut = bytes.length - (isLast ? 0 : this.#unfinished(bytes));
    // A copy, since the caller may reuse its memory.
    this.#held =
      cut === bytes.length ? NOTHING : Buffer.from(bytes.subarray(cut));
    return Buffer.from(bytes.buffer, bytes.byteOffset, cut);
  }
}

module.exports = { Chunks };
