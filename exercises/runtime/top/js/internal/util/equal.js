'use strict';
// Deep equality. The strict kind compares primitives with Object.is, and
// prototypes and symbol keys too; the loose kind uses == and ignores those.

const { nonIndexKeys, typeOf } = binding('v8');
const { bytesOf } = require('internal/buffer/bytes');

const { propertyIsEnumerable: isListed, toString: tagOf } = Object.prototype;

function isObject(value) {
  return typeof value === 'object' && value !== null;
}

function isLooselyEqual(a, b) {
  // biome-ignore lint/suspicious/noDoubleEquals: this is what loose means.
  return a == b || Object.is(a, b);
}

function sameBytes(a, b) {
  return binding('buffer').compare(bytesOf(a), bytesOf(b)) === 0;
}

function kindOf(object) {
  if (Array.isArray(object)) return 'Array';
  const kind = typeOf(object);
  if (kind !== '' && kind !== 'Proxy') return kind;
  return object instanceof Error ? 'Error' : '';
}

class Comparison {
  #isStrict;
  #underWay = new Map(); // From an object to those it is being compared with.

  constructor(isStrict) {
    this.#isStrict = isStrict;
  }

  equal(a, b) {
    if (Object.is(a, b)) return true;
    if (!isObject(a) || !isObject(b)) {
      if (this.#isStrict || isObject(a) || isObject(b)) return false;
      return isLooselyEqual(a, b);
    }
    const kind = kindOf(a);
    if (kind !== kindOf(b) || tagOf.call(a) !== tagOf.call(b)) return false;
    if (
      this.#isStrict &&
      Object.getPrototypeOf(a) !== Object.getPrototypeOf(b)
    ) {
      return false;
    }
    // A pair met again is a cycle: any difference will show elsewhere.
    const partners = this.#underWay.get(a) ?? new Set();
    if (partners.has(b)) return true;
    this.#underWay.set(a, partners.add(b));
    const result = this.#sameContents(a, b, kind) && this.#sameKeys(a, b, kind);
    partners.delete(b);
    return result;
  }

  #sameContents(a, b, kind) {
    switch (kind) {
      case 'Array':
        return a.length === b.length;
      case 'Date':
        return Object.is(a.getTime(), b.getTime());
      case 'RegExp':
        return this.#sameAt(a, b, ['source', 'flags', 'lastIndex']);
      case 'Error':
        return this.#sameAt(a, b, ['name', 'message', 'cause', 'errors']);
      case 'TypedArray':
        if (this.#isStrict) return sameBytes(a, b);
        return a.length === b.length && a.every((item, i) => item === b[i]);
      case 'ArrayBuffer':
      case 'SharedArrayBuffer':
      case 'DataView':
        return sameBytes(a, b);
      case 'Map':
      case 'Set':
        return a.size === b.size && this.#sameEntries(a, b, kind === 'Map');
      case 'BigInt':
      case 'Boolean':
      case 'Number':
      case 'String':
      case 'Symbol':
        return Object.is(a.valueOf(), b.valueOf());
      default:
        // What these hold cannot be seen, so only identity makes them equal.
        return !['Promise', 'WeakMap', 'WeakSet'].includes(kind);
    }
  }

  #sameAt(a, b, keys) {
    return keys.every((key) => this.equal(a[key], b[key]));
  }

  #keysOf(object, kind) {
    const keys =
      kind === 'TypedArray'
        ? nonIndexKeys(object, false)
        : Reflect.ownKeys(object);
    return keys.filter(
      (key) =>
        (this.#isStrict || typeof key === 'string') &&
        isListed.call(object, key),
    );
  }

  #sameKeys(a, b, kind) {
    const keys = this.#keysOf(a, kind);
    return (
      keys.length === this.#keysOf(b, kind).length &&
      keys.every((key) => isListed.call(b, key)) &&
      this.#sameAt(a, b, keys)
    );
  }

  // Pairs entries off by key where it can, and searches only for the rest.
  #sameEntries(a, b, isMap) {
    const spare = new Map(b.entries());
    const unpaired = [...a.entries()].filter(([key, value]) => {
      const isPaired = spare.has(key) && this.equal(value, spare.get(key));
      if (isPaired) spare.delete(key);
      return !isPaired;
    });
    return unpaired.every(([key, value]) => {
      for (const [otherKey, otherValue] of spare) {
        if (!this.equal(key, otherKey)) continue;
        if (!isMap || this.equal(value, otherValue))
          return spare.delete(otherKey);
      }
      return false;
    });
  }
}

module.exports = {
  isDeepEqual: (a, b) => new Comparison(false).equal(a, b),
  isDeepStrictEqual: (a, b) => new Comparison(true).equal(a, b),
  isLooselyEqual,
  isObject,
};
