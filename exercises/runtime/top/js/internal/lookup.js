'use strict';
// A name's addresses, as a generator of steps (internal/steps.js).

const validate = require('internal/validate');

const natives = binding('dns');

const FAMILY_NAMES = { IPv4: 4, IPv6: 6 };
const FIRST_FAMILY = { verbatim: 0, ipv4first: 4, ipv6first: 6 };

function lookupError(errno, hostname) {
  const [name] = require('internal/system_error').errorName(errno);
  const code = ['EAI_NODATA', 'EAI_NONAME'].includes(name) ? 'ENOTFOUND' : name;
  const error = new Error(`getaddrinfo ${code} ${hostname}`);
  return Object.assign(error, {
    errno,
    code,
    syscall: 'getaddrinfo',
    hostname,
  });
}

// The options may also be a family.
function toOptions(given) {
  const isFamily = typeof given === 'number';
  if (!isFamily && typeof (given ?? {}) !== 'object') {
    const { invalidArgType } = require('internal/errors');
    throw invalidArgType('options', ['integer', 'object'], given);
  }
  const options = isFamily ? { family: given } : (given ?? {});
  const family = FAMILY_NAMES[options.family] ?? options.family ?? 0;
  const all = options.all ?? false;
  const hints = options.hints ?? 0;
  const order =
    options.order ?? (options.verbatim === false ? 'ipv4first' : 'verbatim');
  validate.validateOneOf(
    family,
    isFamily ? 'family' : 'options.family',
    [0, 4, 6],
  );
  validate.validateBoolean(all, 'options.all');
  validate.validateNumber(hints, 'options.hints');
  validate.validateOneOf(order, 'options.order', Object.keys(FIRST_FAMILY));
  return { all, family, hints, first: FIRST_FAMILY[order] };
}

function resolverStep(hostname, { family, hints }) {
  return {
    start: (done) => natives.lookup(done, hostname, family, hints) || undefined,
    settle(outcome) {
      if (typeof outcome === 'number') throw lookupError(outcome, hostname);
      return outcome;
    },
  };
}

// An address is its own answer, and never reaches the pool.
function* lookup(hostname, given) {
  validate.validateString(hostname, 'hostname');
  if (hostname.includes('\0')) {
    const reason = 'must be a string without null bytes';
    throw require('internal/errors').invalidArgValue(
      'hostname',
      hostname,
      reason,
    );
  }
  const options = toOptions(given);
  if (hostname === '') {
    const nothing = { address: null, family: options.family === 6 ? 6 : 4 };
    return options.all ? [] : nothing;
  }
  const addresses = natives.familyOf(hostname)
    ? [hostname]
    : yield resolverStep(hostname, options);
  const rank = ({ family }) => (family === options.first ? 0 : 1);
  const found = addresses
    .map((address) => ({ address, family: natives.familyOf(address) }))
    .sort((a, b) => rank(a) - rank(b));
  return options.all ? found : found[0];
}

module.exports = { lookup };
