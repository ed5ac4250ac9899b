'use strict';
// util.format: fills in a printf-like template, then appends what is left.

const { numberText } = require('internal/inspect/primitives');

// Loaded on first use: a template of strings and numbers does without it.
function inspect(value, options) {
  return require('internal/inspect/inspect').inspect(value, options);
}

function number(value, options) {
  return numberText(value, options.numericSeparator);
}

// Whether the program, rather than the language, says how the object turns
// into a string.
function hasOwnWording(object) {
  const { isBuiltIn } = require('internal/inspect/identity');
  const keys = ['toString', Symbol.toPrimitive].filter(
    (key) => typeof object[key] === 'function',
  );
  for (let o = object; o !== null; o = Object.getPrototypeOf(o)) {
    if (keys.some((key) => Object.hasOwn(o, key))) return !isBuiltIn(o);
  }
  return false;
}

function asString(value, options) {
  if (typeof value === 'number' || typeof value === 'bigint') {
    return number(value, options);
  }
  if (typeof value !== 'object' || value === null || hasOwnWording(value)) {
    return String(value);
  }
  return inspect(value, { ...options, depth: 0, colors: false, compact: 3 });
}

function asJson(value) {
  try {
    return JSON.stringify(value);
  } catch (error) {
    if (/circular structure/.test(error?.message)) return '[Circular]';
    throw error;
  }
}

function numeric(convert) {
  return (value, options) => {
    if (typeof value === 'symbol') return 'NaN';
    const isExact = typeof value === 'bigint' && convert !== parseFloat;
    return number(isExact ? value : convert(value), options);
  };
}

const CONVERSIONS = {
  '%s': asString,
  '%d': numeric(Number),
  '%i': numeric(parseInt),
  '%f': numeric(parseFloat),
  '%j': asJson,
  '%O': inspect,
  '%o': (value, options) =>
    inspect(value, { ...options, showHidden: true, showProxy: true, depth: 4 }),
  '%c': () => '', // A browser would read the argument as CSS.
};

function formatWithOptions(options, ...args) {
  const words = [];
  let next = 0;
  if (typeof args[0] === 'string' && args.length > 1) {
    next = 1;
    const fill = (mark) => {
      if (mark === '%%') return '%';
      if (next === args.length) return mark;
      return CONVERSIONS[mark](args[next++], options);
    };
    words.push(args[0].replace(/%[sdifjoOc%]/g, fill));
  }
  for (const value of args.slice(next)) {
    words.push(typeof value === 'string' ? value : inspect(value, options));
  }
  return words.join(' ');
}

function format(...args) {
  return formatWithOptions({}, ...args);
}

module.exports = { format, formatWithOptions };
