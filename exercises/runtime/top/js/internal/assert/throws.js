'use strict';
// The assertions about what a function throws or a promise rejects with.

const { failWith, messageFor } = require('internal/assert/error');
const { codedError, describeType, invalidArgType } = require('internal/errors');
const { inspect } = require('internal/inspect/inspect');
const { isDeepStrictEqual, isObject } = require('internal/util/equal');
const { validateFunction } = require('internal/validate');

// An outcome is [] when all went well, or [error].
function outcomeOf(fn) {
  validateFunction(fn, 'fn');
  try {
    fn();
    return [];
  } catch (error) {
    return [error];
  }
}

async function eventualOutcomeOf(subject) {
  const promise = typeof subject === 'function' ? subject() : subject;
  if (typeof promise?.then !== 'function') {
    if (promise === subject) {
      throw invalidArgType('promiseFn', ['Function', 'Promise'], subject);
    }
    const message =
      'Expected instance of Promise to be returned from the "promiseFn" ' +
      `function but got ${describeType(promise)}.`;
    throw codedError(TypeError, 'ERR_INVALID_RETURN_VALUE', message);
  }
  try {
    await promise;
    return [];
  } catch (error) {
    return [error];
  }
}

function mismatch(pattern, text) {
  const heading = `The input did not match the regular expression ${pattern}.`;
  return `${heading} Input:\n\n${inspect(text)}\n`;
}

// Each complaint function returns undefined if `error` is as expected.
function functionComplaint(error, expected) {
  if (expected.prototype !== undefined && error instanceof expected) return;
  const isError = error instanceof Error;
  if (expected === Error || expected.prototype instanceof Error) {
    const got = isError
      ? error.constructor.name
      : inspect(error, { depth: -1 });
    const detail =
      isError && error.message ? `\n\nError message:\n\n${error.message}` : '';
    const wanted = `The error is expected to be an instance of "${expected.name}".`;
    return `${wanted} Received "${got}"${detail}`;
  }
  const verdict = expected.call({}, error);
  if (verdict === true) return;
  const name = expected.name ? `"${expected.name}" ` : '';
  return (
    `The ${name}validation function is expected to return "true". ` +
    `Received ${inspect(verdict)}${isError ? `\n\nCaught error:\n\n${error}` : ''}`
  );
}

class Comparison {}

function propertiesComplaint(error, expected) {
  const operator = 'deepStrictEqual';
  if (!isObject(error))
    return messageFor({ operator, actual: error, expected });
  const keys = Object.keys(expected);
  if (expected instanceof Error) keys.push('name', 'message');
  const [got, wanted] = [new Comparison(), new Comparison()];
  for (const key of keys) {
    const [value, pattern] = [error[key], expected[key]];
    const matches =
      typeof value === 'string' &&
      pattern instanceof RegExp &&
      pattern.test(value);
    if (key in error) got[key] = value;
    wanted[key] = matches ? value : pattern;
  }
  if (isDeepStrictEqual(got, wanted)) return;
  return messageFor({ operator, actual: got, expected: wanted });
}

function complaintAbout(error, expected) {
  if (expected === undefined || expected === null) return;
  if (typeof expected === 'function') return functionComplaint(error, expected);
  if (!(expected instanceof RegExp))
    return propertiesComplaint(error, expected);
  if (expected.test(String(error))) return;
  return mismatch(expected, String(error));
}

// The description of the error may be left out before the message.
function readArguments([expected, message]) {
  if (typeof expected === 'string') return { message: expected };
  if ((expected ?? null) !== null && Object(expected) !== expected) {
    throw invalidArgType(
      'error',
      ['Object', 'Error', 'Function', 'RegExp'],
      expected,
    );
  }
  return { expected, message };
}

function demandError(assertion, noun, outcome, args) {
  const { expected, message } = readArguments(args);
  const [actual] = outcome;
  const details = {
    actual,
    expected,
    operator: assertion.name,
    stackStartFn: assertion,
  };
  if (outcome.length === 0) {
    const name = expected?.name ? ` (${expected.name})` : '';
    const ending = message ? `: ${message}` : '.';
    failWith({
      ...details,
      message: `Missing expected ${noun}${name}${ending}`,
    });
  }
  const fallback = complaintAbout(actual, expected);
  if (fallback !== undefined) failWith({ ...details, message, fallback });
}

// An error other than the one described is not this assertion's business.
function forbidError(assertion, noun, outcome, args) {
  if (outcome.length === 0) return;
  const { expected, message } = readArguments(args);
  const [actual] = outcome;
  if (complaintAbout(actual, expected) !== undefined) throw actual;
  const heading = `Got unwanted ${noun}${message ? `: ${message}` : '.'}`;
  failWith({
    actual,
    expected,
    message: `${heading}\nActual message: "${actual?.message}"`,
    operator: assertion.name,
    stackStartFn: assertion,
  });
}

function throws(fn, ...args) {
  demandError(throws, 'exception', outcomeOf(fn), args);
}

function doesNotThrow(fn, ...args) {
  forbidError(doesNotThrow, 'exception', outcomeOf(fn), args);
}

async function rejects(subject, ...args) {
  demandError(rejects, 'rejection', await eventualOutcomeOf(subject), args);
}

async function doesNotReject(subject, ...args) {
  forbidError(
    doesNotReject,
    'rejection',
    await eventualOutcomeOf(subject),
    args,
  );
}

module.exports = { doesNotReject, doesNotThrow, mismatch, rejects, throws };
