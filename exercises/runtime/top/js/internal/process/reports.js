'use strict';
// The wording of warnings, unhandled rejections and uncaught exceptions.

const { nextTick } = require('internal/process/tasks');

// The name is part of what programs see.
class UnhandledPromiseRejection extends Error {
  code = 'ERR_UNHANDLED_REJECTION';
  name = 'UnhandledPromiseRejection';
}

const rejectionIds = new WeakMap();
let lastRejectionId = 0;

// Returns the error to raise if the program is not listening.
function reportUnhandled(promise, reason) {
  rejectionIds.set(promise, ++lastRejectionId);
  if (process.emit('unhandledRejection', reason, promise)) return undefined;
  const isObject = typeof reason === 'object' && reason !== null;
  if (isObject && Object.hasOwn(reason, 'stack')) return reason;
  return new UnhandledPromiseRejection(
    'This error originated either by throwing inside of an async function ' +
      'without a catch block, or by rejecting a promise which was not ' +
      'handled with .catch(). The promise rejected with the reason ' +
      `"${binding('v8').detail(reason)}".`,
  );
}

function reportHandled(promise) {
  if (process.emit('rejectionHandled', promise)) return;
  const id = rejectionIds.get(promise);
  process.emitWarning(
    `Promise rejection was handled asynchronously (rejection id: ${id})`,
    'PromiseRejectionHandledWarning',
  );
}

// What follows the line of source.
function describeUncaught(thrown) {
  const footer = `\n\nmininode ${process.version}`;
  if (Object(thrown) !== thrown) return String(thrown) + footer;
  const { inspect } = require('internal/inspect/inspect');
  return inspect(thrown, { customInspect: false, depth: 5 }) + footer;
}

function printWarning({ code, name, message, detail }) {
  const label = code ? `[${code}] ` : '';
  const more = typeof detail === 'string' ? `\n${detail}` : '';
  const text = `(mininode:${process.pid}) ${label}${name}: ${message}${more}\n`;
  require('internal/process/stdio').outlets.stderr.write(text);
}

function makeWarning(message, { type, code, detail }) {
  const { validateString } = require('internal/validate');
  const warning = new Error(message);
  if (type !== undefined) validateString(type, 'type');
  if (code !== undefined) validateString(code, 'code');
  warning.name = type || 'Warning';
  if (code !== undefined) warning.code = code;
  if (typeof detail === 'string') warning.detail = detail;
  Error.captureStackTrace(warning, emitWarning);
  return warning;
}

function emitWarning(warning, type, code) {
  const unlessFunction = (x) => (typeof x === 'function' ? undefined : x);
  const options =
    typeof type === 'object' && type !== null && !Array.isArray(type)
      ? type
      : { type: unlessFunction(type), code: unlessFunction(code) };
  const error =
    typeof warning === 'string' ? makeWarning(warning, options) : warning;
  if (!(error instanceof Error)) {
    const { invalidArgType } = require('internal/errors');
    throw invalidArgType('warning', ['Error', 'string'], warning);
  }
  if (error.name === 'DeprecationWarning' && process.noDeprecation) return;
  nextTick(() => {
    printWarning(error);
    process.emit('warning', error);
  });
}

module.exports = {
  describeUncaught,
  reportHandled,
  reportUnhandled,
  properties: { emitWarning: () => emitWarning },
};
