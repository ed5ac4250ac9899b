'use strict';
// Decides what to show of an object. The answer is its shape:
//
//   label        text that stands for the object itself, such as a date
//   style        the label's colour when it stands alone
//   open, close  the brackets around the entries, with any title
//   items(depth) returns the entries that come before the properties
//   isEmpty      whether items() would return none
//   keys         the properties to list
//   list         the object, if its entries may be set in columns

const v8 = binding('v8');
const { collectionShapes } = require('internal/inspect/collections');
const { primitiveText } = require('internal/inspect/primitives');
const { functionKind, sourceOf } = require('internal/types');

function isClass(fn) {
  const source = sourceOf(fn);
  // A method may be called "class" too, but then a bracket follows.
  return /^class\b(?!\s*\()/.test(source) && source.endsWith('}');
}

function classLabel(fn, identity) {
  const name = (Object.hasOwn(fn, 'name') && fn.name) || '(anonymous)';
  const { className } = identity;
  const isOrdinary = className === 'Function' || className === null;
  const maker = isOrdinary ? '' : ` [${className}]`;
  const parent =
    className === null ? '[null prototype]' : Object.getPrototypeOf(fn).name;
  const heritage = parent ? ` extends ${parent}` : '';
  const tag = identity.tagAfter(className);
  return `[class ${String(name)}${maker}${tag}${heritage}]`;
}

function functionShape(printer, fn, identity) {
  if (isClass(fn)) return { label: classLabel(fn, identity), style: 'special' };
  const { className } = identity;
  const kind = functionKind(fn);
  const orphan = className === null ? ' (null prototype)' : '';
  const name = typeof fn.name === 'string' ? fn.name : printer.nested(fn.name);
  const naming = name === '' ? ' (anonymous)' : `: ${name}`;
  const maker = className === kind || className === null ? '' : ` ${className}`;
  const tag = identity.tagAfter(className);
  return {
    label: `[${kind}${orphan}${naming}]${maker}${tag}`,
    style: 'special',
  };
}

// A date or a regular expression: text, with a title only when it is unusual.
function literalShape(identity, kind, text) {
  const title = identity.title(kind);
  const label = title === kind ? text : `${title} ${text}`;
  return { label, style: kind.toLowerCase() };
}

function dateShape(_printer, date, identity) {
  const time = Date.prototype.getTime.call(date);
  const text = Number.isNaN(time)
    ? 'Invalid Date'
    : new Date(time).toISOString();
  return literalShape(identity, 'Date', text);
}

function regExpShape(_printer, regExp, identity) {
  const whole = identity.className === null ? new RegExp(regExp) : regExp;
  const text = RegExp.prototype.toString.call(whole);
  return literalShape(identity, 'RegExp', text);
}

function boxedShape(printer, box, identity, kind) {
  const value = globalThis[kind].prototype.valueOf.call(box);
  const text = primitiveText(value, printer.options, printer.indent, String);
  const { className } = identity;
  const maker = className === kind ? '' : ` (${className ?? 'null prototype'})`;
  return {
    label: `[${kind}${maker}: ${text}]${identity.tagAfter(className)}`,
    style: kind.toLowerCase(),
    // A string's first keys are its characters.
    keys: printer.keysOf(box).slice(kind === 'String' ? value.length : 0),
  };
}

// The name to use for an object that has no class.
function fallbackName(value, identity) {
  if (identity.className !== null) return '';
  const name = v8.constructorName(value);
  return name === identity.tag ? 'Object' : name;
}

function plainShape(_printer, value, identity) {
  const title = identity.title(fallbackName(value, identity));
  return { open: title === 'Object' ? '{' : `${title} {` };
}

// Node puts two spaces between an empty one's braces.
function namespaceShape(_printer, value) {
  const isEmpty = Object.getOwnPropertyNames(value).length === 0;
  return { open: `[Module: null prototype] {${isEmpty ? '  ' : ''}` };
}

const SHAPES = {
  ...collectionShapes,
  Arguments: () => ({ open: '[Arguments] {' }),
  BigInt: boxedShape,
  Boolean: boxedShape,
  Date: dateShape,
  Error: (...args) => require('internal/inspect/error').errorShape(...args),
  Function: functionShape,
  ModuleNamespace: namespaceShape,
  Number: boxedShape,
  RegExp: regExpShape,
  String: boxedShape,
  Symbol: boxedShape,
};

function kindOf(value) {
  if (Array.isArray(value)) return 'Array';
  if (typeof value === 'function') return 'Function';
  return v8.typeOf(value) || (value instanceof Error ? 'Error' : '');
}

function shapeOf(printer, value, identity) {
  const kind = kindOf(value);
  const shape = (SHAPES[kind] ?? plainShape)(printer, value, identity, kind);
  shape.label ??= '';
  shape.open ??= '{';
  shape.close ??= '}';
  shape.isEmpty ??= shape.items === undefined;
  shape.keys ??= printer.keysOf(value);
  return shape;
}

module.exports = { fallbackName, shapeOf };
