'use strict';
// The headers of a message on its way out. Every name and value is checked as
// it becomes text, so that none can start a line of its own.

const { httpError } = require('internal/http/errors');
const { validateString } = require('internal/validate');

const HEADERS = Symbol('headers'); // By lower-case name: [name, value].

const TOKEN = /^[\w!#$%&'*+.^`|~-]+$/;
const NOT_VALUE = /[^\t\x20-\x7e\x80-\xff]/;
const NOT_PLAIN = /[^\t\x20-\x7e]/;

function validateHeaderName(name, label = 'Header name') {
  if (typeof name !== 'string' || !TOKEN.test(name)) {
    throw httpError('ERR_INVALID_HTTP_TOKEN', label, name);
  }
}

function validateHeaderValue(name, value) {
  if (value === undefined) {
    throw httpError('ERR_HTTP_INVALID_HEADER_VALUE', value, name);
  }
  if (NOT_VALUE.test(value)) {
    throw httpError('ERR_INVALID_CHAR', `header content ["${name}"]`);
  }
}

// Headers come as an object, a list of pairs, or names and values in turn.
function pairsOf(headers) {
  if (!Array.isArray(headers)) return Object.entries(headers);
  if (Array.isArray(headers[0])) return headers;
  if (headers.length % 2 !== 0) {
    throw require('internal/errors').invalidArgValue('headers', headers);
  }
  return headers.flatMap((name, i) => (i % 2 ? [] : [[name, headers[i + 1]]]));
}

// The headers that the runtime adds unless the program has.
const NOTED = new Map([
  ['connection', 'connection'],
  ['content-length', 'length'],
  ['date', 'date'],
  ['expect', 'expect'],
  ['keep-alive', 'keepAlive'],
  ['trailer', 'trailer'],
  ['transfer-encoding', 'encoding'],
]);

// A program uses the same few headers again and again. For each name, this has
// the latest value that passed its checks, and the line that the two make.
const recent = new Map();
const MOST_RECENT = 256;

function recall(name, label) {
  let known = recent.get(name);
  if (known === undefined) {
    validateHeaderName(name, label);
    const lower = name.toLowerCase();
    known = { name, lower, noted: NOTED.get(lower), value: null, line: '' };
    if (recent.size === MOST_RECENT) recent.clear();
    recent.set(name, known);
  }
  return known;
}

// Lines of headers, and the values of those in NOTED.
class Lines {
  isAscii = true;
  connection;
  length;
  date;
  expect;
  keepAlive;
  trailer;
  encoding;

  constructor(text) {
    this.text = text;
  }

  // `place` names the text in the error.
  check(text, place) {
    if (!NOT_PLAIN.test(text)) return text;
    if (NOT_VALUE.test(text)) throw httpError('ERR_INVALID_CHAR', place);
    this.isAscii = false;
    return text;
  }

  // `label` is what an error calls the name.
  addAll(headers, label) {
    if (Array.isArray(headers)) {
      for (const [name, value] of pairsOf(headers))
        this.add(name, value, label);
    } else {
      for (const name of Object.keys(headers)) {
        this.add(name, headers[name], label);
      }
    }
  }

  add(name, value, label) {
    const known = recall(name, label);
    if (!Array.isArray(value)) this.#addOne(known, value);
    else if (known.lower === 'cookie') this.#addOne(known, value.join('; '));
    else for (const each of value) this.#addOne(known, each);
  }

  #addOne(known, value) {
    if (value === undefined) validateHeaderValue(known.name, value);
    const text = `${value}`;
    if (text !== known.value) {
      this.check(text, `header content ["${known.name}"]`);
      known.value = this.isAscii ? text : null;
      known.line = `${known.name}: ${text}\r\n`;
    }
    if (known.noted !== undefined) this[known.noted] = text;
    this.text += known.line;
  }

  // A string is sent as UTF-8, and headers are Latin-1.
  toPart() {
    return this.isAscii ? this.text : Buffer.from(this.text, 'latin1');
  }
}

// For a line that is nearly always the same as last time.
function rememberLatest(make) {
  let [key, text] = [NaN, ''];
  return (given) => {
    if (given !== key) [key, text] = [given, make(given)];
    return text;
  };
}

function refuseIfSent(message, verb) {
  if (message._header !== null) throw httpError('ERR_HTTP_HEADERS_SENT', verb);
}

function entryOf(message, name) {
  validateString(name, 'name');
  return message[HEADERS]?.get(name.toLowerCase());
}

const headerMethods = {
  setHeader(name, value) {
    refuseIfSent(this, 'set');
    const known = recall(name);
    if (value !== known.value) validateHeaderValue(name, value);
    this[HEADERS] ??= new Map();
    this[HEADERS].set(known.lower, [name, value]);
    return this;
  },

  setHeaders(headers) {
    refuseIfSent(this, 'set');
    if (typeof headers?.get !== 'function') {
      const { invalidArgType } = require('internal/errors');
      throw invalidArgType('headers', ['Headers', 'Map'], headers);
    }
    for (const [name, value] of headers) this.setHeader(name, value);
    return this;
  },

  appendHeader(name, value) {
    refuseIfSent(this, 'append');
    validateHeaderValue(name, value);
    const entry = entryOf(this, name);
    if (entry === undefined) return this.setHeader(name, value);
    entry[1] = [entry[1], value].flat();
    return this;
  },

  removeHeader(name) {
    validateString(name, 'name');
    refuseIfSent(this, 'remove');
    if (name.toLowerCase() === 'date') this.sendDate = false;
    this[HEADERS]?.delete(name.toLowerCase());
  },

  getHeader(name) {
    return entryOf(this, name)?.[1];
  },

  hasHeader(name) {
    return entryOf(this, name) !== undefined;
  },

  getHeaderNames() {
    return [...(this[HEADERS]?.keys() ?? [])];
  },

  getRawHeaderNames() {
    return [...(this[HEADERS]?.values() ?? [])].map(([name]) => name);
  },

  getHeaders() {
    const headers = Object.create(null);
    for (const [name, entry] of this[HEADERS] ?? []) headers[name] = entry[1];
    return headers;
  },
};

module.exports = {
  HEADERS,
  Lines,
  headerMethods,
  pairsOf,
  refuseIfSent,
  rememberLatest,
  validateHeaderName,
  validateHeaderValue,
};
