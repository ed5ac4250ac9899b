'use strict';
// The URL class. A setter changes one part and parses the whole again, and is
// ignored if the result is not valid.

const { showGetters } = require('internal/inspect/custom');
const syntax = require('internal/url/parse');
const { encode } = require('internal/url/percent');
const { URLSearchParams, attach } = require('internal/url/search_params');

function parseAgainst(input, base) {
  if (base === undefined) return syntax.parse(`${input}`);
  const parts = syntax.parse(`${base}`);
  return parts && syntax.parse(`${input}`, parts);
}

function insistOn(input, base) {
  const parts = parseAgainst(input, base);
  if (parts !== undefined) return parts;
  const details = { code: 'ERR_INVALID_URL', input: `${input}` };
  throw Object.assign(new TypeError('Invalid URL'), details);
}

// What follows `mark`, or undefined if `value` is empty.
function after(mark, value) {
  if (`${value}` === '') return undefined;
  return `${value}`.slice(`${value}`[0] === mark ? 1 : 0);
}

const hostIn = (value) => `${value}`.replace(/[/?#].*/s, '');
const userPart = (name) => ({
  get: (parts) => parts[name] ?? '',
  set: (value) => ({ [name]: encode(`${value}`, syntax.UNSAFE_IN_USER) }),
});
const hostOf = ({ hostname = '', port }) => hostname + (port ? `:${port}` : '');

// How to read each property from the parts, and which parts setting it changes.
const PROPERTIES = {
  href: { get: syntax.format, set: (value) => insistOn(value), isWhole: true },
  origin: {
    get: (parts) =>
      syntax.isSpecial(parts.scheme) && parts.scheme !== 'file'
        ? `${parts.scheme}://${hostOf(parts)}`
        : 'null',
  },
  protocol: {
    get: ({ scheme }) => `${scheme}:`,
    set(value, old) {
      const scheme = `${value}`.split(':')[0].toLowerCase();
      const isAlike = syntax.isSpecial(scheme) === syntax.isSpecial(old.scheme);
      return isAlike ? { scheme } : {};
    },
  },
  username: userPart('username'),
  password: userPart('password'),
  host: {
    get: hostOf,
    set(value, old) {
      const [, hostname, port] = /^(.*?)(?::(\d+))?$/s.exec(hostIn(value));
      return { hostname, port: port ?? old.port };
    },
  },
  hostname: {
    get: ({ hostname = '' }) => hostname,
    set: (value) => ({ hostname: hostIn(value) }),
  },
  port: {
    get: ({ port = '' }) => port,
    set: (value, old) => ({ port: /^\d+|^$/.exec(value)?.[0] ?? old.port }),
  },
  pathname: {
    get: ({ pathname }) => pathname,
    set: (value) => ({ pathname: `/${encode(after('/', value) ?? '', '?#')}` }),
  },
  search: {
    get: ({ query }) => (query ? `?${query}` : ''),
    set: (value) => ({ query: after('?', value)?.replaceAll('#', '%23') }),
  },
  hash: {
    get: ({ fragment }) => (fragment ? `#${fragment}` : ''),
    set: (value) => ({ fragment: after('#', value) }),
  },
};

class URL {
  #parts;
  #params = new URLSearchParams();

  static {
    for (const [name, { get, set, isWhole }] of Object.entries(PROPERTIES)) {
      function change(value) {
        const old = this.#parts;
        const parts = { ...(isWhole ? {} : old), ...set(value, old) };
        this.#become(syntax.parse(syntax.format(parts)) ?? old);
      }
      Object.defineProperty(URL.prototype, name, {
        get() {
          return get(this.#parts);
        },
        set: set && change,
        enumerable: true,
        configurable: true,
      });
    }
  }

  static canParse(input, base) {
    return parseAgainst(input, base) !== undefined;
  }

  static parse(input, base) {
    return URL.canParse(input, base) ? new URL(input, base) : null;
  }

  constructor(input, base) {
    this.#become(insistOn(input, base));
  }

  #become(parts) {
    this.#parts = parts;
    attach(this.#params, `?${parts.query ?? ''}`, (query) => {
      this.#parts.query = query || undefined;
    });
  }

  get searchParams() {
    return this.#params;
  }

  toString() {
    return this.href;
  }

  toJSON() {
    return this.href;
  }
}
showGetters(URL, Object.keys(PROPERTIES).toSpliced(-1, 0, 'searchParams'));

module.exports = { URL };
