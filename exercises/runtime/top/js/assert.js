'use strict';
// The assert module.

const { AssertionError, failWith } = require('internal/assert/error');
const {
  doesNotReject,
  doesNotThrow,
  mismatch,
  rejects,
  throws,
} = require('internal/assert/throws');
const { invalidArgType, missingArgs } = require('internal/errors');
const { inspect } = require('internal/inspect/inspect');
const {
  isDeepEqual,
  isDeepStrictEqual,
  isLooselyEqual,
} = require('internal/util/equal');

function demandTruth(stackStartFn, args) {
  const [actual, message] = args;
  if (actual) return;
  let fallback = 'No value argument passed to `assert.ok()`';
  if (args.length > 0) {
    const call = require('internal/assert/source').sourceOfCall(stackStartFn);
    fallback =
      call && `The expression evaluated to a falsy value:\n\n  ${call}\n`;
  }
  failWith({
    actual,
    expected: true,
    message,
    fallback,
    operator: '==',
    stackStartFn,
  });
}

function assert(...args) {
  demandTruth(assert, args);
}

function strict(...args) {
  demandTruth(strict, args);
}

function fail(message) {
  failWith({
    message,
    fallback: 'Failed',
    operator: 'fail',
    stackStartFn: fail,
  });
}

function ifError(actual) {
  if (actual === null || actual === undefined) return;
  const hasMessage = typeof actual.message === 'string';
  const text = hasMessage
    ? actual.message || actual.constructor.name
    : inspect(actual);
  const message = `ifError got unwanted exception: ${text}`;
  failWith({
    actual,
    expected: null,
    message,
    operator: 'ifError',
    stackStartFn: ifError,
  });
}

// An assertion that `test(actual, expected)` gives the answer `wanted`.
function comparison(operator, test, wanted) {
  return function compare(...args) {
    if (args.length < 2) {
      throw missingArgs('actual', 'expected');
    }
    const [actual, expected, message] = args;
    if (test(actual, expected) === wanted) return;
    failWith({ actual, expected, message, operator, stackStartFn: compare });
  };
}

function patternComplaint(text, pattern, wanted) {
  if (typeof text !== 'string') {
    const got = `Received type ${typeof text} (${inspect(text)})`;
    return `The "string" argument must be of type string. ${got}`;
  }
  if (wanted) return mismatch(pattern, text);
  const heading = 'The input was expected to not match the regular expression';
  return `${heading} ${pattern}. Input:\n\n${inspect(text)}\n`;
}

function matching(operator, wanted) {
  return function match(actual, expected, message) {
    if (!(expected instanceof RegExp)) {
      throw invalidArgType('regexp', 'RegExp', expected);
    }
    if (typeof actual === 'string' && expected.test(actual) === wanted) return;
    const fallback = patternComplaint(actual, expected, wanted);
    failWith({
      actual,
      expected,
      message,
      fallback,
      operator,
      stackStartFn: match,
    });
  };
}

Object.assign(assert, {
  AssertionError,
  deepEqual: comparison('deepEqual', isDeepEqual, true),
  deepStrictEqual: comparison('deepStrictEqual', isDeepStrictEqual, true),
  doesNotMatch: matching('doesNotMatch', false),
  doesNotReject,
  doesNotThrow,
  equal: comparison('==', isLooselyEqual, true),
  fail,
  ifError,
  match: matching('match', true),
  notDeepEqual: comparison('notDeepEqual', isDeepEqual, false),
  notDeepStrictEqual: comparison(
    'notDeepStrictEqual',
    isDeepStrictEqual,
    false,
  ),
  notEqual: comparison('!=', isLooselyEqual, false),
  notStrictEqual: comparison('notStrictEqual', Object.is, false),
  ok: assert,
  rejects,
  strict,
  strictEqual: comparison('strictEqual', Object.is, true),
  throws,
});

Object.assign(strict, assert, {
  deepEqual: assert.deepStrictEqual,
  equal: assert.strictEqual,
  notDeepEqual: assert.notDeepStrictEqual,
  notEqual: assert.notStrictEqual,
});

module.exports = assert;
