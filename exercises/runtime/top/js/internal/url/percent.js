'use strict';
// Percent-encoding, which spells a byte as %XX.

const { Buffer } = require('buffer');

// Encodes controls, everything outside ASCII, and the characters in `also`.
function encode(text, also) {
  const spell = (byte) => `%${byte.toString(16).toUpperCase().padStart(2, 0)}`;
  return text.replace(/[^a-z\d]/gu, (character) =>
    /[ -~]/.test(character) && !also.includes(character)
      ? character
      : [...Buffer.from(character)].map(spell).join(''),
  );
}

// Never throws: a stray "%" stays, and bytes that are not UTF-8 become U+FFFD.
function decode(text) {
  return text.replace(/(?:%[\da-f]{2})+/gi, (run) =>
    Buffer.from(run.replaceAll('%', ''), 'hex').toString(),
  );
}

module.exports = { decode, encode };
