'use strict';
// AssertionError, and the message that it makes from two values.

const { diffLines } = require('internal/assert/diff');
const { inspect } = require('internal/inspect/inspect');
const { isObject } = require('internal/util/equal');
const { validateObject } = require('internal/validate');

const SAME_STRUCTURE =
  'Values have same structure but are not reference-equal:';

// One entry to a line, in a fixed order, so that two values can be compared.
function show(value) {
  return inspect(value, {
    compact: false,
    customInspect: false,
    depth: 1000,
    getters: true,
    maxArrayLength: Infinity,
    sorted: true,
  });
}

function clip(text, limit) {
  return text.length > limit ? `${text.slice(0, limit - 3)}...` : text;
}

// A line that points at the first character to differ, if that helps.
function caretUnder(a, b) {
  if (a.length + b.length > 80) return '';
  const at = a.split('').findIndex((character, i) => character !== b[i]);
  return at < 3 ? '' : `\n${' '.repeat(at + 2)}^`;
}

function difference(heading, actual, expected, isOwnHeading) {
  const [a, b] = [show(actual), show(expected)];
  const legend = `${heading}\n+ actual - expected\n`;
  const areLines = !a.includes('\n') && !b.includes('\n');
  if (areLines && !(isObject(actual) && isObject(expected))) {
    const quotes = [actual, expected].filter((v) => typeof v === 'string');
    const isShort = a.length + b.length - 2 * quotes.length <= 12;
    const areZeros = actual === 0 && expected === 0;
    if (isShort && !areZeros) return `${heading}\n\n${a} !== ${b}\n`;
    return `${legend}\n+ ${a}\n- ${b}${caretUnder(a, b)}\n`;
  }
  if (a === b) return `${isOwnHeading ? heading : SAME_STRUCTURE}\n\n${a}\n`;
  const { text, hasGaps } = diffLines(a.split('\n'), b.split('\n'));
  return `${legend}${hasGaps ? '... Skipped lines\n' : ''}\n${text}\n`;
}

function equalityHeading(operator, actual, expected) {
  if (operator === 'deepStrictEqual') {
    return 'Expected values to be strictly deep-equal:';
  }
  const areReferences =
    Object(actual) === actual &&
    Object(expected) === expected &&
    typeof actual === typeof expected;
  return areReferences
    ? 'Expected "actual" to be reference-equal to "expected":'
    : 'Expected values to be strictly equal:';
}

function sameness(operator, actual) {
  let heading = 'Expected "actual" not to be strictly deep-equal to:';
  if (operator === 'notStrictEqual') {
    heading =
      Object(actual) === actual
        ? 'Expected "actual" not to be reference-equal to "expected":'
        : 'Expected "actual" to be strictly unequal to:';
  }
  const text = show(actual);
  if (text.includes('\n')) return `${heading}\n\n${text}\n`;
  return `${heading}${text.length > 5 ? '\n\n' : ' '}${text}`;
}

function looseMessage(operator, actual, expected) {
  const [a, b] = [actual, expected].map((value) => clip(show(value), 512));
  if (operator !== 'deepEqual' && operator !== 'notDeepEqual') {
    return `${a} ${operator} ${b}`;
  }
  const not = operator === 'deepEqual' ? '' : 'not ';
  if (not && a === b) {
    return `Expected "actual" not to be loosely deep-equal to:\n\n${a}`;
  }
  const heading = `Expected values ${not}to be loosely deep-equal:`;
  return `${heading}\n\n${a}\n\nshould ${not}loosely deep-equal\n\n${b}`;
}

// `own` is the program's message, which a difference still follows.
function messageFor({ message: own, operator, actual, expected }) {
  const hasOwn = own !== undefined && own !== null;
  if (operator === 'strictEqual' || operator === 'deepStrictEqual') {
    const heading = hasOwn ? own : equalityHeading(operator, actual, expected);
    return difference(heading, actual, expected, hasOwn);
  }
  if (hasOwn) return String(own);
  if (operator === 'notStrictEqual' || operator === 'notDeepStrictEqual') {
    return sameness(operator, actual);
  }
  return looseMessage(operator, actual, expected);
}

class AssertionError extends Error {
  constructor(options) {
    validateObject(options, 'options');
    super(messageFor(options));
    const { message, actual, expected, operator, stackStartFn } = options;
    Object.assign(this, {
      generatedMessage: options.generatedMessage ?? !message,
      code: 'ERR_ASSERTION',
      actual,
      expected,
      operator,
      diff: 'simple',
    });
    const name = {
      value: 'AssertionError [ERR_ASSERTION]',
      configurable: true,
      writable: true,
    };
    Object.defineProperty(this, 'name', name);
    Error.captureStackTrace(this, stackStartFn ?? new.target);
    this.stack = `${this.stack}`; // V8 words it on first use: make that now.
    this.name = 'AssertionError';
  }

  toString() {
    return `AssertionError [${this.code}]: ${this.message}`;
  }

  // The message has shown both values in full already.
  [inspect.custom](_, options) {
    return inspect(this, { ...options, customInspect: false, depth: 0 });
  }
}

// Throws for the assertion `stackStartFn`. The program's `message` may be an
// error to throw instead; without one, `fallback` or the values make it.
function failWith({ message, fallback, ...details }) {
  if (message instanceof Error) throw message;
  const generatedMessage = !message;
  throw new AssertionError({
    generatedMessage,
    message: message ?? fallback,
    ...details,
  });
}

module.exports = { AssertionError, failWith, messageFor };
