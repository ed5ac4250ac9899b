'use strict';
// The crypto module: keys from passwords, random bytes, hashes and primes.

const { Buffer } = require('buffer');
const hashes = require('internal/crypto/hash');
const primes = require('internal/crypto/primes');
const { codedError } = require('internal/errors');
const validate = require('internal/validate');

const natives = binding('crypto');

const UUID_SIZE = 16;
const uuidBytes = Buffer.alloc(128 * UUID_SIZE); // OpenSSL is slow to call.
let uuidOffset = 0;

function keyArguments(password, salt, iterations, keylen, digest) {
  validate.validateString(digest, 'digest');
  const secrets = [
    hashes.toSecret(password, 'password'),
    hashes.toSecret(salt, 'salt'),
  ];
  validate.validateInt32(iterations, 'iterations', 1);
  validate.validateInt32(keylen, 'keylen', 0);
  if (!natives.hasDigest(digest)) throw hashes.invalidDigest(digest);
  return [...secrets, iterations, keylen, digest];
}

function derivingFailed() {
  return new Error('Deriving bits failed');
}

function pbkdf2(password, salt, iterations, keylen, digest, callback) {
  const name = typeof digest === 'function' ? undefined : digest;
  const args = keyArguments(password, salt, iterations, keylen, name);
  validate.validateFunction(callback, 'callback');
  natives.pbkdf2(
    (key) => {
      if (typeof key === 'number') callback(derivingFailed());
      else callback(null, Buffer.from(key));
    },
    ...args,
  );
}

function pbkdf2Sync(...args) {
  const key = natives.pbkdf2(undefined, ...keyArguments(...args));
  if (typeof key === 'number') throw derivingFailed();
  return Buffer.from(key);
}

function fillNow(bytes) {
  if (!natives.randomFill(undefined, bytes)) throw derivingFailed();
  return bytes;
}

function randomBytes(size, callback) {
  validate.validateNumber(size, 'size', 0, 2 ** 31 - 1);
  const bytes = Buffer.alloc(size);
  if (callback === undefined) return fillNow(bytes);
  validate.validateFunction(callback, 'callback');
  const done = (filled) =>
    filled ? callback(null, bytes) : callback(derivingFailed());
  if (bytes.length === 0)
    done(true); // Node too calls back at once.
  else natives.randomFill(done, bytes);
  return undefined;
}

function getRandomValues(view) {
  validate.validateBuffer(view, 'typedArray');
  return fillNow(view);
}

// Version 4: all but six of its bits are random.
function randomUUID() {
  if (uuidOffset === 0) fillNow(uuidBytes);
  const at = uuidOffset;
  uuidOffset = (at + UUID_SIZE) % uuidBytes.length;
  uuidBytes[at + 6] = (uuidBytes[at + 6] & 0x0f) | 0x40;
  uuidBytes[at + 8] = (uuidBytes[at + 8] & 0x3f) | 0x80;
  const hex = uuidBytes.toString('hex', at, at + UUID_SIZE);
  return (
    `${hex.slice(0, 8)}-${hex.slice(8, 12)}-${hex.slice(12, 16)}-` +
    `${hex.slice(16, 20)}-${hex.slice(20)}`
  );
}

function timingSafeEqual(a, b) {
  validate.validateBuffer(a, 'buf1');
  validate.validateBuffer(b, 'buf2');
  if (a.byteLength === b.byteLength) return natives.isSame(a, b);
  const message = 'Input buffers must have the same byte length';
  throw codedError(RangeError, 'ERR_CRYPTO_TIMING_SAFE_EQUAL_LENGTH', message);
}

module.exports = {
  checkPrime: primes.checkPrime,
  checkPrimeSync: primes.checkPrimeSync,
  createHash: hashes.createHash,
  createHmac: hashes.createHmac,
  getRandomValues,
  hash: (algorithm, data, encoding = 'hex') =>
    hashes.createHash(algorithm).update(data).digest(encoding),
  pbkdf2,
  pbkdf2Sync,
  randomBytes,
  randomUUID,
  timingSafeEqual,
  webcrypto: { getRandomValues, randomUUID },
};
