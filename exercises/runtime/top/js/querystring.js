'use strict';
// The querystring module: objects to and from "a=1&b=2".

const { decode } = require('internal/url/percent');

function textOf(value) {
  const isWord = ['string', 'boolean', 'bigint'].includes(typeof value);
  return isWord || Number.isFinite(value) ? `${value}` : '';
}

function stringify(object, separator, equals, options) {
  if (typeof object !== 'object' || object === null) return '';
  const spell = options?.encodeURIComponent ?? exports.escape;
  const pair = (key, value) =>
    spell(key) + (equals || '=') + spell(textOf(value));
  return Object.entries(object)
    .flatMap(([key, values]) => [values].flat().map((one) => pair(key, one)))
    .join(separator || '&');
}

function parse(text, separator, equals, options) {
  const result = Object.create(null);
  if (typeof text !== 'string') return result;
  const read = (part) =>
    options?.decodeURIComponent
      ? options.decodeURIComponent(part.replaceAll('+', '%20'))
      : exports.unescape(part.replaceAll('+', ' '));
  const most = options?.maxKeys ?? 1000;
  const pairs = text.split(separator || '&', most > 0 ? most : undefined);
  for (const pair of pairs.filter(Boolean)) {
    const [head, ...rest] = pair.split(equals || '=');
    const [key, value] = [read(head), read(rest.join(equals || '='))];
    if (Array.isArray(result[key])) result[key].push(value);
    else result[key] = key in result ? [result[key], value] : value;
  }
  return result;
}

Object.assign(exports, {
  decode: parse,
  encode: stringify,
  escape: (text) => encodeURIComponent(text),
  parse,
  stringify,
  unescape: (text) => decode(`${text}`),
});
