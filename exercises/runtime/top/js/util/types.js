'use strict';
// util.types: what a value really is, whatever its prototype claims.

const { typeOf } = binding('v8');
const { functionKind, typedArrayKind } = require('internal/types');

const BOXES = ['Number', 'String', 'Boolean', 'BigInt', 'Symbol'];
const SAME_NAME = [
  'ArrayBuffer',
  'DataView',
  'Date',
  'External',
  'Map',
  'MapIterator',
  'Promise',
  'Proxy',
  'RegExp',
  'Set',
  'SetIterator',
  'SharedArrayBuffer',
  'TypedArray',
  'WeakMap',
  'WeakSet',
];
const ELEMENTS = [
  'Int8',
  'Int16',
  'Int32',
  'BigInt64',
  'Uint8',
  'Uint8Clamped',
  'Uint16',
  'Uint32',
  'BigUint64',
  'Float16',
  'Float32',
  'Float64',
];

function isOneOf(...kinds) {
  return (value) => kinds.includes(typeOf(value));
}

function isFunctionThatIs(word) {
  return (value) =>
    typeof value === 'function' && functionKind(value).includes(word);
}

for (const kind of SAME_NAME) exports[`is${kind}`] = isOneOf(kind);
for (const kind of [...BOXES, 'Arguments', 'Generator', 'ModuleNamespace']) {
  exports[`is${kind}Object`] = isOneOf(kind);
}
for (const element of ELEMENTS) {
  const kind = `${element}Array`;
  exports[`is${kind}`] = (value) => typedArrayKind(value) === kind;
}
exports.isAnyArrayBuffer = isOneOf('ArrayBuffer', 'SharedArrayBuffer');
exports.isArrayBufferView = ArrayBuffer.isView;
exports.isAsyncFunction = isFunctionThatIs('Async');
exports.isBoxedPrimitive = isOneOf(...BOXES);
exports.isGeneratorFunction = isFunctionThatIs('Generator');
exports.isNativeError = isOneOf('Error');
