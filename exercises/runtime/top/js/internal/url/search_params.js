'use strict';
// URLSearchParams: a query as a list of names and values.

const { codedError } = require('internal/errors');
const { decode, encode } = require('internal/url/percent');

const RESERVED = '!"#$%&\'()+,/:;<=>?@[\\]^`{|}~';

const textOf = (value) => `${value}`.toWellFormed();
const spell = (text) => encode(text, RESERVED).replaceAll(' ', '+');

function pairsIn(query) {
  const parts = query.replace(/^\?/, '').replaceAll('+', ' ').split('&');
  return parts
    .filter(Boolean)
    .map((part) => /^([^=]*)=?(.*)$/s.exec(part).slice(1).map(decode));
}

function pairsFrom(source) {
  if (Object(source) !== source) return pairsIn(textOf(source ?? ''));
  const rows = Symbol.iterator in source ? source : Object.entries(source);
  return Array.from(rows, (row) => {
    const pair = Object(row) === row ? Array.from(row, textOf) : [];
    if (pair.length === 2) return pair;
    const message = 'Each query pair must be an iterable [name, value] tuple';
    throw codedError(TypeError, 'ERR_INVALID_TUPLE', message);
  });
}

function matcher(name, value) {
  return (pair) =>
    pair[0] === textOf(name) &&
    (value === undefined || pair[1] === textOf(value));
}

// attach(params, query, onChange) makes `params` the view of a URL's query.
let attach;

class URLSearchParams {
  #pairs;
  #onChange;

  static {
    attach = (params, query, onChange) => {
      params.#pairs = pairsIn(query);
      params.#onChange = onChange;
    };
  }

  constructor(source) {
    this.#pairs = pairsFrom(source);
  }

  #become(pairs) {
    this.#pairs = pairs;
    this.#onChange?.(this.toString());
  }

  get size() {
    return this.#pairs.length;
  }

  append(name, value) {
    this.#pairs.push([textOf(name), textOf(value)]);
    this.#become(this.#pairs);
  }

  delete(name, value) {
    const matches = matcher(name, value);
    this.#become(this.#pairs.filter((pair) => !matches(pair)));
  }

  get(name) {
    return this.#pairs.find(matcher(name))?.[1] ?? null;
  }

  getAll(name) {
    return this.#pairs.filter(matcher(name)).map((pair) => pair[1]);
  }

  has(name, value) {
    return this.#pairs.some(matcher(name, value));
  }

  set(name, value) {
    const matches = matcher(name);
    const first = this.#pairs.find(matches);
    if (first === undefined) {
      this.append(name, value);
      return;
    }
    first[1] = textOf(value);
    this.#become(this.#pairs.filter((p) => p === first || !matches(p)));
  }

  sort() {
    this.#become(this.#pairs.sort(([a], [b]) => (a > b) - (a < b)));
  }

  *entries() {
    for (let i = 0; i < this.#pairs.length; i++) yield [...this.#pairs[i]];
  }

  keys() {
    return this.entries().map(([name]) => name);
  }

  values() {
    return this.entries().map(([, value]) => value);
  }

  forEach(callback, self) {
    for (const [name, value] of this) callback.call(self, value, name, this);
  }

  toString() {
    return this.#pairs.map((pair) => pair.map(spell).join('=')).join('&');
  }

  [Symbol.iterator]() {
    return this.entries();
  }

  get [Symbol.toStringTag]() {
    return 'URLSearchParams';
  }

  [Symbol.for('nodejs.util.inspect.custom')](_depth, options, inspect) {
    const show = (pair) => pair.map((x) => inspect(x, options)).join(' => ');
    const inside = this.size ? ` ${this.#pairs.map(show).join(', ')} ` : '';
    return `URLSearchParams {${inside}}`;
  }
}

module.exports = { URLSearchParams, attach };
