'use strict';
// How strings, numbers and the other primitive values are written.

const NAMED_ESCAPES = {
  '\b': '\\b',
  '\t': '\\t',
  '\n': '\\n',
  '\f': '\\f',
  '\r': '\\r',
  '\\': '\\\\',
};

// With the u flag, the surrogate range matches only halves that lack a mate.
const UNPRINTABLE = /[\x00-\x1f\\\x7f-\x9f\ud800-\udfff]/gu;

function escapeCharacter(character) {
  const hex = character.charCodeAt(0).toString(16);
  if (hex.length === 4) return `\\u${hex}`;
  return NAMED_ESCAPES[character] ?? `\\x${hex.toUpperCase().padStart(2, '0')}`;
}

// Escapes text for use between single quotes.
function escapeText(text) {
  return text.replace(UNPRINTABLE, escapeCharacter).replaceAll("'", "\\'");
}

// Chooses quotation marks that the text does not contain, if there are any.
function quote(text) {
  const body = text.replace(UNPRINTABLE, escapeCharacter);
  if (!text.includes("'")) return `'${body}'`;
  if (!text.includes('"')) return `"${body}"`;
  if (!text.includes('`') && !text.includes('${')) return `\`${body}\``;
  return `'${escapeText(text)}'`;
}

// "... 3 more items".
function more(count, noun) {
  return `... ${count} more ${noun}${count === 1 ? '' : 's'}`;
}

function separateThousands(digits) {
  if (digits.includes('e')) return digits;
  const [whole, fraction] = digits.split('.');
  const left = whole.replace(/\B(?=(\d{3})+$)/g, '_');
  if (fraction === undefined) return left;
  return `${left}.${fraction.replace(/\d{3}\B/g, '$&_')}`;
}

// Takes a number or a bigint.
function numberText(value, numericSeparator) {
  const digits = Object.is(value, -0) ? '-0' : `${value}`;
  const text = numericSeparator ? separateThousands(digits) : digits;
  return typeof value === 'bigint' ? `${text}n` : text;
}

// A string too long for its line is broken after each of its newlines.
function stringText(value, options, indent, stylize) {
  const text = value.slice(0, options.maxStringLength);
  const cut = value.length - text.length;
  const isLong =
    options.compact !== true &&
    text.length > 16 &&
    text.length > options.breakLength - indent - 4;
  const pieces = isLong ? text.split(/(?<=\n)/) : [text];
  const joined = pieces
    .map((piece) => stylize(quote(piece), 'string'))
    .join(` +\n${' '.repeat(indent + 2)}`);
  return cut > 0 ? joined + more(cut, 'character') : joined;
}

function primitiveText(value, options, indent, stylize) {
  const type = typeof value;
  if (type === 'string') return stringText(value, options, indent, stylize);
  if (type === 'number' || type === 'bigint') {
    return stylize(numberText(value, options.numericSeparator), type);
  }
  return stylize(String(value), value === null ? 'null' : type);
}

module.exports = { escapeText, more, numberText, primitiveText, quote };
