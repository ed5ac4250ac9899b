'use strict';
// Calls library functions with every combination of some awkward inputs, and
// prints each result or error. Usage: combinations.js TOPIC

const assert = require('assert');
const path = require('path');
const { StringDecoder } = require('string_decoder');
const { isDeepStrictEqual } = require('util');

const lines = [];

function* product([first, ...rest]) {
  for (const tail of rest.length > 0 ? product(rest) : [[]]) {
    for (const head of first) yield [head, ...tail];
  }
}

function json(value) {
  const plain = (_, item) =>
    Object(item) === item || typeof item === 'string' ? item : String(item);
  return JSON.stringify(value, plain);
}

function tryAll(name, fn, ...choices) {
  for (const args of product(choices)) {
    let result;
    try {
      result = json(fn(...args));
    } catch (error) {
      result = `${error.name} ${error.code} ${json(error.message)}`;
    }
    lines.push(`${name} ${json(args)} ${result}`);
  }
}

// Every sequence of `count` items.
function sequences(items, count) {
  return [...product(Array.from({ length: count }, () => items))];
}

function words(pieces, count) {
  return [...new Set(sequences(['', ...pieces], count).map((s) => s.join('')))];
}

function paths() {
  const long = words(['/', '.', 'a'], 5);
  const short = words(['/', '..', 'a', 'b.js'], 3);
  for (const name of ['normalize', 'dirname', 'basename', 'extname']) {
    tryAll(name, path[name], [...long, null]);
  }
  // Node's parse('/..') finds an extension that its extname('/..') does not.
  tryAll(
    'parse',
    path.parse,
    long.filter((p) => !/^\/\.\.\/*$/.test(p)),
  );
  tryAll('format', (p) => path.format(path.parse(p)), long);
  const named = short.filter((p) => /[^/]/.test(p));
  tryAll('suffix', path.basename, named, ['.js', 's']);
  for (const name of ['join', 'resolve', 'relative']) {
    tryAll(name, path[name], [...short, 1], short);
  }
}

function inChunks(write, bytes, cut) {
  const parts = [bytes.slice(0, cut), bytes.slice(cut)];
  return [...parts.map((part) => write(Buffer.from(part))), write()].join('');
}

function encodings() {
  const names = [
    'utf8',
    'latin1',
    'ascii',
    'ucs2',
    'hex',
    'base64',
    'base64url',
  ];
  const texts = words(['a', 'F0', 'é', '😀', '\ud800'], 3);
  const digits = words(['a', 'F0', '-', '/', ' ', 'z'], 3);
  const padded = ['YQ==', 'YQ=', 'YWI=', 'YQ==YQ=='];
  tryAll('from', Buffer.from, texts, [...names.slice(0, 4), 'UTF-8', 'nope']);
  tryAll('from', Buffer.from, [...digits, ...padded], names.slice(4));
  tryAll('byteLength', Buffer.byteLength, [...texts, ...padded], names);
  tryAll('atob', atob, [...digits, ...padded]);
  tryAll('btoa', btoa, texts);

  const bytes = sequences([0x41, 0x9f, 0xc3, 0xd8, 0xf0], 4);
  tryAll('toString', (b, name) => Buffer.from(b).toString(name), bytes, names);
  const decodeString = (b, name, cut) => {
    const decoder = new StringDecoder(name);
    return inChunks((c) => (c ? decoder.write(c) : decoder.end()), b, cut);
  };
  tryAll('decoder', decodeString, bytes, ['utf8', 'ucs2', 'base64'], [1, 2, 3]);
  const decodeText = (b, name, fatal) => {
    const decoder = new TextDecoder(name, { fatal });
    return inChunks((c) => decoder.decode(c, { stream: Boolean(c) }), b, 1);
  };
  const marked = [...bytes, [0xef, 0xbb, 0xbf, 0x41], [0xff, 0xfe, 0x41]];
  tryAll('text', decodeText, marked, ['utf-8', 'utf-16le'], [false, true]);
}

// Calls a method of a fresh buffer, and shows the buffer afterwards.
function method(name, text = 'abcabc') {
  return (...args) => {
    const buffer = Buffer.from(text, 'latin1');
    return [buffer[name](...args), buffer.toString('hex')];
  };
}

function buffers() {
  const offsets = [undefined, 0, 2, 6, 7, -1, -9, 1.5];
  const needles = ['', 'a', 'bc', 'x', 98, 354, Buffer.from('ca'), null];
  for (const name of ['indexOf', 'lastIndexOf', 'includes']) {
    tryAll(name, method(name), needles, [...offsets, NaN, null, 'latin1']);
  }
  tryAll('toString', method('toString'), [undefined, 'hex'], offsets, offsets);
  tryAll('slice', method('slice'), offsets, offsets);
  tryAll('write', method('write'), ['x', 'é😀é'], offsets.slice(1), offsets);
  tryAll(
    'write',
    method('write'),
    ['4142434'],
    [0, 2, 6],
    ['hex', 'base64', 'ucs2'],
  );
  tryAll(
    'fill',
    method('fill'),
    ['', 'xé', 257, Buffer.of(1, 2)],
    offsets.slice(1),
    offsets,
  );
  const others = ['', 'abc', 'abcabc', 'b'].map((text) => Buffer.from(text));
  tryAll('compare', method('compare'), others, offsets, offsets);
  tryAll('equals', method('equals'), [...others, 'abcabc']);
  const copy = (...args) => {
    const target = Buffer.alloc(4);
    return [Buffer.from('abcabc').copy(target, ...args), target];
  };
  tryAll('copy', copy, offsets, offsets, offsets);
  tryAll('concat', Buffer.concat, [[], others, ['a'], 'a'], [...offsets, 12]);
  tryAll('alloc', Buffer.alloc, [0, 3, -1, '3', NaN], [undefined, 'ab', 1]);
  const sources = [[1, 257], new Uint16Array([258]), Object('a'), 1, {}, null];
  tryAll('from', Buffer.from, [...sources, { type: 'Buffer', data: [1] }]);
  tryAll(
    'view',
    Buffer.from,
    [new ArrayBuffer(6)],
    offsets.slice(0, 5),
    offsets,
  );
}

function numbers() {
  const text = '\x01\xfe\x80\x7f\xff\x00\x10\xc0\x33';
  const offsets = [undefined, 1, 8, -1, 0.5, '1'];
  const values = [0, 1.5, -1, 127, 128, 256, -32769, 2 ** 32 - 1, 2 ** 47, NaN];
  const bigValues = [-1n, 2n ** 63n - 1n, 2n ** 63n, 2n ** 64n - 1n, 2n ** 64n];
  const types = [
    'Int16',
    'UInt16',
    'Int32',
    'Uint32',
    'Float',
    'Double',
    'BigInt64',
    'BigUInt64',
  ];
  const ordered = types.flatMap((type) => [`${type}LE`, `${type}BE`]);
  for (const type of ['Int8', 'UInt8', ...ordered]) {
    const isBig = type.startsWith('Big');
    const write = method(`write${type}`, text);
    tryAll(`read${type}`, method(`read${type}`, text), offsets);
    tryAll(`write${type}`, write, isBig ? bigValues : values, [1]);
    tryAll(`write${type}`, write, [isBig ? 1n : 1], offsets);
  }
  for (const type of ['IntLE', 'IntBE', 'UIntLE', 'UIntBE']) {
    const sizes = [0, 1, 2, 3, 4, 5, 6, 7];
    tryAll(`read${type}`, method(`read${type}`, text), offsets.slice(1), sizes);
    tryAll(`write${type}`, method(`write${type}`, text), values, [0, 1], sizes);
  }
  for (const name of ['swap16', 'swap32', 'swap64']) {
    tryAll(name, (size) => method(name, text.slice(0, size))(), [0, 6, 8]);
  }
}

function equality() {
  const key = Symbol('key');
  const cycle = (extra) => {
    const object = { extra };
    return Object.assign(object, { self: object });
  };
  const make = () => [
    ...[0, -0, NaN, '0', '', null, undefined, false, 1n, key, () => {}],
    ...[{}, [], [0], ['0'], [undefined], new Array(1), Object.create(null)],
    ...[{ 0: 0 }, { a: 1 }, { a: '1' }, { a: undefined }, { [key]: 1 }],
    ...[new (class A {})(), new Date(0), new Date(1), /a/, /a/g, Object(0)],
    ...[new Error('a'), new TypeError('a'), new Error('a', { cause: 1 })],
    ...[new Set([1, 2]), new Set([2, 1]), new Set(['1', 2]), new WeakSet()],
    ...[new Set([{}, { a: 1 }]), new Set([{ a: 1 }, {}]), new Set([{}, {}])],
    ...[new Map([[1, {}]]), new Map([[1, []]]), new Map([[{}, 1]])],
    ...[
      Buffer.of(1),
      Uint8Array.of(1),
      Float32Array.of(0),
      Float32Array.of(-0),
    ],
    ...[new ArrayBuffer(1), new ArrayBuffer(2), cycle(1), cycle(2)],
  ];
  const [left, right] = [make(), make()];
  const indices = [...left.keys()];
  const isLooselyEqual = (i, j) => {
    try {
      return assert.deepEqual(left[i], right[j], 'differs') ?? true;
    } catch (error) {
      return error.message;
    }
  };
  tryAll(
    'strict',
    (i, j) => isDeepStrictEqual(left[i], right[j]),
    indices,
    indices,
  );
  tryAll('loose', isLooselyEqual, indices, indices);
}

({ paths, encodings, buffers, numbers, equality })[process.argv[2]]();
console.log(lines.join('\n'));
