'use strict';
// crypto.checkPrime and checkPrimeSync. Node takes candidates of any size;
// trial division stops at 64 bits.

const { Buffer } = require('buffer');
const { isAnyArrayBuffer } = require('util/types');
const { invalidArgType, outOfRange } = require('internal/errors');
const validate = require('internal/validate');

const natives = binding('primes');

// Bytes spell a number, the most significant first.
function toBigInt(candidate) {
  if (typeof candidate === 'bigint') return candidate;
  const view = isAnyArrayBuffer(candidate)
    ? new DataView(candidate)
    : candidate;
  if (!ArrayBuffer.isView(view)) {
    const types = ['ArrayBuffer', 'TypedArray', 'Buffer', 'DataView', 'bigint'];
    throw invalidArgType('candidate', types, candidate);
  }
  const bytes = Buffer.from(view.buffer, view.byteOffset, view.byteLength);
  return BigInt(`0x0${bytes.toString('hex')}`);
}

function toHalves(candidate) {
  const number = toBigInt(candidate);
  if (number < 0n) throw outOfRange('candidate', '>= 0', number);
  if (number >= 2n ** 64n) {
    throw outOfRange('candidate', '< 2n ** 64n in mininode', candidate);
  }
  return [Number(number >> 32n), Number(BigInt.asUintN(32, number))];
}

// Trial division is certain, so the number of checks makes no difference.
function validateOptions(options) {
  validate.validateObject(options, 'options');
  const { checks = 0 } = options;
  validate.validateInt32(checks, 'options.checks', 0);
}

function checkPrime(candidate, options = {}, callback = undefined) {
  if (typeof options === 'function') return checkPrime(candidate, {}, options);
  const halves = toHalves(candidate);
  validate.validateFunction(callback, 'callback');
  validateOptions(options);
  return natives.check((isPrime) => callback(undefined, isPrime), ...halves);
}

function checkPrimeSync(candidate, options = {}) {
  const halves = toHalves(candidate);
  validateOptions(options);
  return natives.check(undefined, ...halves);
}

module.exports = { checkPrime, checkPrimeSync };
