'use strict';
// The util module. Most programs want one function of it, so the larger ones
// are loaded when first read.

const { defineLazy } = require('internal/lazy');
const { callbackify, promisify } = require('internal/util/promisify');
const validate = require('internal/validate');

function inherits(Child, Parent) {
  const refuse = (...args) =>
    require('internal/errors').invalidArgType(...args);
  if ((Child ?? null) === null) throw refuse('ctor', 'Function', Child);
  if ((Parent ?? null) === null) throw refuse('superCtor', 'Function', Parent);
  if (Parent.prototype === undefined) {
    throw refuse('superCtor.prototype', 'Object', undefined);
  }
  const link = { value: Parent, writable: true, configurable: true };
  Object.defineProperty(Child, 'super_', link);
  Object.setPrototypeOf(Child.prototype, Parent.prototype);
}

const codesWarnedOf = new Set();

// Warns on the first call, and once in all for functions that share a `code`.
function deprecate(fn, message, code) {
  if (code !== undefined) validate.validateString(code, 'code');
  let hasWarned = false;
  function deprecated(...args) {
    if (!hasWarned && !process.noDeprecation && !codesWarnedOf.has(code)) {
      hasWarned = true;
      if (code !== undefined) codesWarnedOf.add(code);
      process.emitWarning(message, 'DeprecationWarning', code);
    }
    if (new.target) return Reflect.construct(fn, args, new.target);
    return fn.apply(this, args);
  }
  if (fn.prototype) deprecated.prototype = fn.prototype;
  Object.defineProperty(deprecated, 'length', { value: fn.length });
  return Object.setPrototypeOf(deprecated, fn);
}

// NODE_DEBUG lists sections between commas; * stands for any text.
function isDebugged(section) {
  return (process.env.NODE_DEBUG ?? '').split(',').some((pattern) => {
    const parts = pattern.split('*').map(RegExp.escape);
    return new RegExp(`^${parts.join('.*')}$`, 'i').test(section);
  });
}

function debuglog(section, onFirstUse) {
  const enabled = isDebugged(section);
  const write = (...args) => {
    if (!enabled) return;
    const text = exports.format(...args);
    process.stderr.write(`${section.toUpperCase()} ${process.pid}: ${text}\n`);
  };
  let announce = onFirstUse;
  const log = (...args) => {
    if (typeof announce === 'function') announce(write);
    announce = undefined;
    write(...args);
  };
  write.enabled = enabled;
  return Object.assign(log, { enabled });
}

function styleText(format, text, options = {}) {
  const { validateStream = true, stream = process.stdout } = options;
  validate.validateString(text, 'text');
  const { colors } = require('internal/inspect/terminal');
  const names = [format].flat().filter((name) => name !== 'none');
  for (const name of names) {
    validate.validateOneOf(name, 'format', Object.getOwnPropertyNames(colors));
  }
  if (validateStream && !require('internal/color').showsColor(stream))
    return text;
  return names.reduceRight((inner, name) => {
    const [on, off] = colors[name].map((code) => `\x1b[${code}m`);
    // Where styled text ends inside this text, this style has to resume.
    const resume = name === 'bold' || name === 'dim' ? off + on : on;
    const body = inner.replaceAll(off, (_, at) =>
      at + off.length < inner.length ? resume : off,
    );
    return on + body + off;
  }, text);
}

function stripVTControlCharacters(text) {
  validate.validateString(text, 'str');
  return require('internal/inspect/terminal').stripEscapes(text);
}

function getSystemErrorName(number) {
  validate.validateNumber(number, 'err');
  if ((number | 0) !== number || number >= 0) {
    throw require('internal/errors').outOfRange(
      'err',
      'a negative integer',
      number,
    );
  }
  return binding('os').errorName(number);
}

Object.assign(exports, {
  callbackify,
  debug: debuglog,
  debuglog,
  deprecate,
  getSystemErrorName,
  inherits,
  isArray: Array.isArray,
  promisify,
  stripVTControlCharacters,
  styleText,
  toUSVString: (text) => `${text}`.toWellFormed(),
});

const LOADERS = {
  format: () => require('internal/inspect/format').format,
  formatWithOptions: () => require('internal/inspect/format').formatWithOptions,
  inspect: () => require('internal/inspect/inspect').inspect,
  isDeepStrictEqual: () => require('internal/util/equal').isDeepStrictEqual,
  TextDecoder: () => require('internal/text').TextDecoder,
  TextEncoder: () => require('internal/text').TextEncoder,
  types: () => require('util/types'),
};

for (const [name, load] of Object.entries(LOADERS)) {
  defineLazy(exports, name, load, true);
}
