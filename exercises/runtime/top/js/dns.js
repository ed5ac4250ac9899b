'use strict';
// The dns module. It has only lookup(), which asks the system's resolver.

const { defineLazy } = require('internal/lazy');
const steps = require('internal/lookup');
const { runLater } = require('internal/steps');
const { RESULT_NAMES } = require('internal/util/promisify');
const { validateFunction } = require('internal/validate');

function lookup(hostname, options, callback) {
  if (typeof options === 'function') return lookup(hostname, null, options);
  validateFunction(callback, 'callback');
  function succeed(found) {
    if (Array.isArray(found)) callback(null, found);
    else callback(null, found.address, found.family);
  }
  runLater(steps.lookup(hostname, options), succeed, callback);
  return {};
}
Object.defineProperty(lookup, RESULT_NAMES, { value: ['address', 'family'] });

// The hints are Linux's AI_ flags.
module.exports = { ADDRCONFIG: 32, ALL: 16, V4MAPPED: 8, lookup };
defineLazy(module.exports, 'promises', () => require('dns/promises'), true);
