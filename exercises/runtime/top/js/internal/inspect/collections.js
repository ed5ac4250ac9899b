'use strict';
// The shapes (see shapes.js) of objects that hold more than their properties.

const v8 = binding('v8');
const { more } = require('internal/inspect/primitives');
const { TypedArray, typedArrayKind } = require('internal/types');

// Reads a built-in property even if the object has lost or overridden it.
function builtIn(Class, key, value) {
  return Reflect.get(Class.prototype, key, value);
}

// Prints as many of `total` items as the options allow, and counts the rest.
function firstItems(printer, total, print) {
  const shown = Math.min(total, Math.max(printer.options.maxArrayLength, 0));
  const entries = Array.from({ length: shown }, (_, i) => print(i));
  if (shown < total) entries.push(more(total - shown, 'item'));
  return entries;
}

function arrayItems(printer, array, depth) {
  const entries = [];
  let present; // The indices in use, listed only once a hole turns up.
  let i = 0;
  while (i < array.length && entries.length < printer.options.maxArrayLength) {
    if (Object.hasOwn(array, i)) {
      entries.push(printer.propertyValue(array, i++, depth));
      continue;
    }
    present ??= Object.getOwnPropertyNames(array).filter((key) =>
      /^\d+$/.test(key),
    );
    const end = Math.min(present.find((k) => k > i) ?? Infinity, array.length);
    const holes = `<${end - i} empty item${end - i === 1 ? '' : 's'}>`;
    entries.push(printer.stylize(holes, 'undefined'));
    i = end;
  }
  if (i < array.length) entries.push(more(array.length - i, 'item'));
  return entries;
}

function listShape(printer, list, title) {
  return {
    open: title ? `${title} [` : '[',
    close: ']',
    list,
    keys: v8.nonIndexKeys(list, Boolean(printer.options.showHidden)),
    isEmpty: list.length === 0,
  };
}

function arrayShape(printer, array, identity) {
  const isPlain = identity.className === 'Array' && identity.tag === '';
  const title = isPlain ? '' : identity.title('Array', array.length);
  const items = (depth) => arrayItems(printer, array, depth);
  return { ...listShape(printer, array, title), items };
}

function typedArrayShape(printer, array, identity) {
  const length = builtIn(TypedArray, 'length', array);
  const kind = typedArrayKind(array);
  const { showHidden } = printer.options;
  return {
    ...listShape(printer, array, identity.title(kind, length)),
    isEmpty: length === 0 && !showHidden,
    items: (depth) => [
      ...firstItems(printer, length, (i) => printer.nested(array[i], depth)),
      ...(showHidden ? typedArraySlots(printer, array, depth) : []),
    ],
  };
}

// Entries for state that lives in the engine rather than in properties.
function slots(printer, value, names, depth) {
  return names.map((name) => {
    const label = printer.stylize(`[${name}]`, 'string');
    return `${label}: ${printer.nested(value[name], depth)}`;
  });
}

// The buffer's bytes are left out: they would only repeat the array's items.
function typedArraySlots(printer, array, depth) {
  const names = ['BYTES_PER_ELEMENT', 'length', 'byteLength', 'byteOffset'];
  const { byteLength, [Symbol.toStringTag]: kind } = array.buffer;
  const label = printer.stylize('[buffer]', 'string');
  const buffer = `${kind} { [byteLength]: ${printer.nested(byteLength)} }`;
  return [...slots(printer, array, names, depth), `${label}: ${buffer}`];
}

function arrayBufferShape(printer, buffer, identity, kind) {
  const contents = () => {
    if (buffer.detached) return printer.stylize('(detached)', 'special');
    const bytes = new Uint8Array(buffer);
    const label = printer.stylize('[Uint8Contents]', 'special');
    return `${label}: <${hexDump(bytes, printer.options.maxArrayLength)}>`;
  };
  return {
    open: `${identity.title(kind)} {`,
    items: (depth) => [
      contents(),
      ...slots(printer, buffer, ['byteLength'], depth),
    ],
  };
}

// "01 02 ... 7 more bytes".
function hexDump(bytes, limit) {
  const shown = Math.min(bytes.length, Math.max(limit, 0));
  const words = Array.from({ length: shown }, (_, i) =>
    bytes[i].toString(16).padStart(2, '0'),
  );
  const rest = bytes.length - shown;
  return words.join(' ') + (rest > 0 ? ` ${more(rest, 'byte')}` : '');
}

function dataViewShape(printer, view, identity) {
  const names = ['byteLength', 'byteOffset', 'buffer'];
  return {
    open: `${identity.title('DataView')} {`,
    items: (depth) => slots(printer, view, names, depth),
  };
}

function arrow(printer, key, value, depth) {
  return `${printer.nested(key, depth)} => ${printer.nested(value, depth)}`;
}

function mapOrSetShape(printer, collection, identity, kind) {
  const Class = kind === 'Map' ? Map : Set;
  const size = builtIn(Class, 'size', collection);
  const iterator = Class.prototype.entries.call(collection);
  const printNext = (depth) => {
    const [key, value] = iterator.next().value ?? [];
    if (Class === Set) return printer.nested(key, depth);
    return arrow(printer, key, value, depth);
  };
  return {
    open: `${identity.title(kind, size)} {`,
    isEmpty: size === 0,
    items: (depth) => firstItems(printer, size, () => printNext(depth)),
  };
}

// Prints the entries that V8 lets a debugger see without consuming them.
function previewItems(printer, [flat, isKeyValue], depth, printPair) {
  if (!isKeyValue) {
    return firstItems(printer, flat.length, (i) =>
      printer.nested(flat[i], depth),
    );
  }
  return firstItems(printer, flat.length / 2, (i) =>
    printPair(printer, flat[2 * i], flat[2 * i + 1], depth),
  );
}

function bracketedPair(printer, key, value, depth) {
  const pair = [printer.nested(key, depth), printer.nested(value, depth)];
  printer.indent += 2;
  const text = printer.arrange(
    { label: '', open: '[', close: ']' },
    pair,
    depth,
  );
  printer.indent -= 2;
  return text;
}

function iteratorShape(printer, iterator, identity, kind) {
  const preview = v8.previewEntries(iterator);
  const family = kind.slice(0, 3);
  const tag = identity.tagAfter(`${family} Iterator`).trim();
  const name = `[${family} ${preview[1] ? 'Entries' : 'Iterator'}]`;
  return {
    open: tag ? `${tag} ${name} {` : `${name} {`,
    items: (depth) => previewItems(printer, preview, depth, bracketedPair),
  };
}

function weakShape(printer, collection, identity, kind) {
  const items = (depth) => {
    if (!printer.options.showHidden) {
      return [printer.stylize('<items unknown>', 'special')];
    }
    const preview = [v8.previewEntries(collection)[0], kind === 'WeakMap'];
    return previewItems(printer, preview, depth, arrow).sort();
  };
  return { open: `${identity.title(kind)} {`, items };
}

function promiseShape(printer, promise, identity) {
  const items = (depth) => {
    const [state, result] = v8.promiseDetails(promise);
    if (state === 0) return [printer.stylize('<pending>', 'special')];
    const text = printer.nested(result, depth);
    if (state === 1) return [text];
    return [`${printer.stylize('<rejected>', 'special')} ${text}`];
  };
  return { open: `${identity.title('Promise')} {`, items };
}

// The shape maker for each of V8's kinds.
const collectionShapes = {
  Array: arrayShape,
  ArrayBuffer: arrayBufferShape,
  DataView: dataViewShape,
  Map: mapOrSetShape,
  MapIterator: iteratorShape,
  Promise: promiseShape,
  Set: mapOrSetShape,
  SetIterator: iteratorShape,
  SharedArrayBuffer: arrayBufferShape,
  TypedArray: typedArrayShape,
  WeakMap: weakShape,
  WeakSet: weakShape,
};

module.exports = { collectionShapes, hexDump };
