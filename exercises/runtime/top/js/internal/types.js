'use strict';
// Facts about values that `typeof` and `instanceof` cannot be trusted for.

const TypedArray = Object.getPrototypeOf(Uint8Array);

// Such as 'Uint8Array'; undefined for anything that is not a typed array.
function typedArrayKind(value) {
  return Reflect.get(TypedArray.prototype, Symbol.toStringTag, value);
}

function sourceOf(fn) {
  return Function.prototype.toString.call(fn);
}

function isNative(fn) {
  return typeof fn === 'function' && sourceOf(fn).endsWith('[native code] }');
}

// 'Function', 'AsyncFunction', 'GeneratorFunction' or
// 'AsyncGeneratorFunction'.
function functionKind(fn) {
  // A bound function inherits its target's tag, but is an ordinary function.
  if (isNative(fn)) return 'Function';
  const tag = Object.getPrototypeOf(fn)?.[Symbol.toStringTag];
  if (/^(Async)?(Generator)?Function$/.test(tag)) return tag;
  const source = sourceOf(fn);
  const [, isAsync, star] = /^(async\b)?\s*(?:function)?\s*(\*)?/.exec(source);
  return `${isAsync ? 'Async' : ''}${star ? 'Generator' : ''}Function`;
}

module.exports = {
  TypedArray,
  functionKind,
  isNative,
  sourceOf,
  typedArrayKind,
};
