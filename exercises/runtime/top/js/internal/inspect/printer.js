'use strict';
// One walk over a value: depth, cycles, properties and custom inspectors.

const v8 = binding('v8');
const { Identity, isBuiltIn } = require('internal/inspect/identity');
const { arrange } = require('internal/inspect/layout');
const {
  escapeText,
  primitiveText,
  quote,
} = require('internal/inspect/primitives');
const { fallbackName, shapeOf } = require('internal/inspect/shapes');
const { paint, widthOf } = require('internal/inspect/terminal');

const CUSTOM = Symbol.for('nodejs.util.inspect.custom');
const MAX_DEPTH = 500; // Whatever the options say: the call stack has an end.
const LIMITS = ['depth', 'maxArrayLength', 'maxStringLength'];

function isPrimitive(value) {
  return Object(value) !== value;
}

class Printer {
  indent = 0; // The column at which the current value's lines begin.
  #ancestors = []; // The objects being printed, outermost first.
  #cycleNumbers = new Map();
  #lastOpenedDepth = 0;
  #given;
  #inspect;

  // `options` is complete. `inspect` is handed to custom inspectors.
  constructor(options, inspect) {
    this.#given = options;
    this.#inspect = inspect;
    this.options = { ...options };
    for (const limit of LIMITS) {
      if (options[limit] === null) this.options[limit] = Infinity;
    }
    this.stylize = options.colors ? paint : (options.stylize ?? String);
  }

  print(value, depth) {
    if (isPrimitive(value)) {
      return primitiveText(value, this.options, this.indent, this.stylize);
    }
    // Look through proxies, so that printing sets off none of their traps.
    let target = value;
    while (v8.typeOf(target) === 'Proxy') {
      const details = v8.proxyDetails(target);
      if (details[0] === null)
        return this.stylize('<Revoked Proxy>', 'special');
      if (this.options.showProxy) return this.#printProxy(details, depth);
      target = details[0];
    }
    return (
      this.#printCustom(value, target, depth) ?? this.#printOnce(target, depth)
    );
  }

  // Prints a value that stands `step` columns further in.
  nested(value, depth = 0, step = 2) {
    this.indent += step;
    try {
      return this.print(value, depth);
    } finally {
      this.indent -= step;
    }
  }

  nameOnly(value) {
    return this.#inspect(value, { customInspect: false, depth: -1 });
  }

  indented(text) {
    return text.replaceAll('\n', `\n${' '.repeat(this.indent)}`);
  }

  arrange(shape, entries, depth) {
    return arrange(this, shape, entries, this.#lastOpenedDepth - depth);
  }

  keysOf(value) {
    if (this.options.showHidden) return Reflect.ownKeys(value);
    const symbols = Object.getOwnPropertySymbols(value).filter((symbol) =>
      Object.prototype.propertyIsEnumerable.call(value, symbol),
    );
    return [...Object.keys(value), ...symbols];
  }

  #printProxy(details, depth) {
    if (depth > this.options.depth) {
      return this.stylize('Proxy [Array]', 'special');
    }
    const entries = details.map((part) => this.nested(part, depth + 1));
    const shape = { label: '', open: 'Proxy [', close: ']' };
    return this.arrange(shape, entries, depth + 1);
  }

  // Returns undefined when the object has no opinion of how it should look.
  #printCustom(value, target, depth) {
    const custom = this.options.customInspect && target[CUSTOM];
    if (typeof custom !== 'function' || custom === this.#inspect) return;
    // A class's inspector is for its instances, not for its prototype.
    if (target.constructor?.prototype === target) return;
    const left = this.#given.depth === null ? null : this.#given.depth - depth;
    const options = { ...this.#given, stylize: this.stylize };
    const result = custom.call(value, left, options, this.#inspect);
    if (result === value) return;
    if (typeof result === 'string') return this.indented(result);
    return this.print(result, depth);
  }

  #printOnce(object, depth) {
    if (!this.#ancestors.includes(object))
      return this.#printObject(object, depth);
    const numbers = this.#cycleNumbers;
    if (!numbers.has(object)) numbers.set(object, numbers.size + 1);
    return this.stylize(`[Circular *${numbers.get(object)}]`, 'special');
  }

  #printObject(object, depth) {
    const identity = new Identity(this, object, depth);
    const shape = shapeOf(this, object, identity);
    const isTooDeep = depth > this.options.depth;
    const inherited =
      this.options.showHidden && !isTooDeep ? inheritedKeys(object) : [];
    const isBare = shape.isEmpty && shape.keys.length + inherited.length === 0;
    if (isBare || (isTooDeep && shape.style === 'regexp')) {
      if (shape.label === '') return shape.open + shape.close;
      return shape.style ? this.stylize(shape.label, shape.style) : shape.label;
    }
    if (isTooDeep || depth > MAX_DEPTH) {
      const title = identity.title(fallbackName(object, identity));
      const text = identity.className === null ? title : `[${title}]`;
      return this.stylize(text, 'special');
    }
    const entries = this.#entriesOf(object, shape, inherited, depth + 1);
    this.#markCycle(object, shape);
    return this.arrange(shape, entries, depth + 1);
  }

  #entriesOf(object, shape, inherited, depth) {
    this.#ancestors.push(object);
    this.#lastOpenedDepth = depth;
    const isList = shape.list !== undefined;
    const items = shape.items?.(depth) ?? [];
    const properties = shape.keys.map((key) =>
      this.#property(object, key, object, depth, isList),
    );
    for (const [owner, key] of inherited) {
      const text = this.#property(object, key, owner, depth, false);
      properties.push(this.options.colors ? `\x1b[2m${text}\x1b[22m` : text);
    }
    this.#ancestors.pop();

    const { sorted } = this.options;
    if (!sorted) return [...items, ...properties];
    const order = sorted === true ? undefined : sorted;
    if (isList) return [...items, ...properties.sort(order)];
    return [...items, ...properties].sort(order);
  }

  #markCycle(object, shape) {
    const number = this.#cycleNumbers.get(object);
    if (number === undefined) return;
    const mark = this.stylize(`<ref *${number}>`, 'special');
    if (this.options.compact === true) shape.open = `${mark} ${shape.open}`;
    else shape.label = shape.label ? `${mark} ${shape.label}` : mark;
  }

  // "key: value", for a property that `owner` holds on behalf of `object`.
  #property(object, key, owner, depth, isList) {
    const descriptor = describe(owner, key);
    const name = this.#keyText(key, descriptor.enumerable);
    if (this.options.compact !== true || isList || !descriptor.value) {
      return `${name}: ${this.#valueText(object, descriptor, depth)}`;
    }
    const text = this.nested(descriptor.value, depth, 3);
    const isLong = widthOf(text) > this.options.breakLength;
    return `${name}:${isLong ? `\n${' '.repeat(this.indent + 3)}` : ' '}${text}`;
  }

  propertyValue(object, key, depth) {
    return this.#valueText(object, describe(object, key), depth);
  }

  #keyText(key, isEnumerable) {
    let text;
    if (typeof key === 'symbol') {
      text = this.stylize(escapeText(key.toString()), 'symbol');
    } else if (key === '__proto__') {
      text = "['__proto__']";
    } else if (/^[a-zA-Z_]\w*$/.test(key)) {
      text = this.stylize(key, 'name');
    } else {
      text = this.stylize(quote(key), 'string');
    }
    return isEnumerable ? text : `[${text}]`;
  }

  #valueText(object, { value, get, set }, depth) {
    if (!get && !set) return this.nested(value, depth);
    const special = (text) => this.stylize(text, 'special');
    if (!get) return special('[Setter]');
    const kind = set ? 'Getter/Setter' : 'Getter';
    const { getters } = this.options;
    if (getters !== true && getters !== (set ? 'set' : 'get')) {
      return special(`[${kind}]`);
    }
    let text;
    try {
      const result = get.call(object);
      text = this.nested(result, depth);
      if (!isPrimitive(result)) return `${special(`[${kind}]`)} ${text}`;
    } catch (error) {
      text = `<Inspection threw (${this.nested(error, depth)})>`;
    }
    return `${special(`[${kind}:`)} ${text}${special(']')}`;
  }
}

// An error's `cause` is listed even when it is inherited.
function describe(owner, key) {
  const own = Object.getOwnPropertyDescriptor(owner, key);
  return own ?? { value: owner[key], enumerable: true };
}

// The [owner, key] of everything but methods on the nearest three prototypes
// that the program itself defined.
function inheritedKeys(object) {
  const found = [];
  const seen = new Set(['constructor', ...Reflect.ownKeys(object)]);
  let owner = Object.getPrototypeOf(object);
  for (let level = 0; level < 3 && owner !== null; level++) {
    if (isBuiltIn(owner)) break;
    for (const key of Reflect.ownKeys(owner)) {
      const isMethod = typeof describe(owner, key).value === 'function';
      if (!seen.has(key) && !isMethod) found.push([owner, key]);
      seen.add(key);
    }
    owner = Object.getPrototypeOf(owner);
  }
  return found;
}

module.exports = { CUSTOM, Printer };
