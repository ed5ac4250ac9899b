'use strict';
// Hashes and HMACs, which run on the loop thread.

const { Buffer } = require('buffer');
const { bytesOf, isBinary } = require('internal/buffer/bytes');
const { codedError, invalidArgType } = require('internal/errors');
const { validateString } = require('internal/validate');

const natives = binding('crypto');

const VIEWS = ['Buffer', 'TypedArray', 'DataView'];
const room = Buffer.alloc(64); // For the longest digest.

// OpenSSL's state for a hash that a program drops unfinished.
const unfinished = new FinalizationRegistry(natives.dropHash);

function toSecret(value, name) {
  if (typeof value === 'string') return value;
  if (isBinary(value)) return bytesOf(value);
  throw invalidArgType(name, ['string', 'ArrayBuffer', ...VIEWS], value);
}

function invalidDigest(name) {
  const message = `Invalid digest: ${name}`;
  return codedError(TypeError, 'ERR_CRYPTO_INVALID_DIGEST', message);
}

class Hash {
  #id;

  constructor(id) {
    this.#id = id;
    unfinished.register(this, id, this);
  }

  #liveId() {
    if (this.#id !== 0) return this.#id;
    const message = 'Digest already called';
    throw codedError(Error, 'ERR_CRYPTO_HASH_FINALIZED', message);
  }

  update(data, encoding) {
    const isText = typeof data === 'string';
    if (!isText && !ArrayBuffer.isView(data)) {
      throw invalidArgType('data', ['string', ...VIEWS], data);
    }
    const bytes = isText && encoding ? Buffer.from(data, encoding) : data;
    natives.updateHash(this.#liveId(), bytes);
    return this;
  }

  copy() {
    return new Hash(natives.copyHash(this.#liveId()));
  }

  digest(encoding) {
    const isText = Buffer.isEncoding(encoding);
    const size = natives.finishHash(this.#liveId(), room);
    this.#id = 0;
    unfinished.unregister(this);
    if (isText) return room.toString(encoding, 0, size);
    return Buffer.from(room.subarray(0, size));
  }
}

class Hmac extends Hash {}

function createHash(algorithm) {
  validateString(algorithm, 'algorithm');
  const id = natives.startHash(algorithm);
  if (id === 0) throw new Error('Digest method not supported');
  return new Hash(id);
}

function createHmac(algorithm, key) {
  validateString(algorithm, 'hmac');
  const id = natives.startHmac(algorithm, toSecret(key, 'key'));
  if (id === 0) throw invalidDigest(algorithm);
  return new Hmac(id);
}

module.exports = { createHash, createHmac, invalidDigest, toSecret };
