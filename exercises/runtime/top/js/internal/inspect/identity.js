'use strict';
// What an object is called: its class, its tag, and the title made of them.

const v8 = binding('v8');
const { isNative } = require('internal/types');

function isInstance(value, Class) {
  try {
    return value instanceof Class;
  } catch {
    return false;
  }
}

// The nearest named class, or null for an object without a prototype.
function classNameOf(printer, value, depth) {
  for (let o = value; o !== null; o = Object.getPrototypeOf(o)) {
    const maker = Object.getOwnPropertyDescriptor(o, 'constructor')?.value;
    if (typeof maker === 'function' && maker.name && isInstance(value, maker)) {
      return String(maker.name);
    }
  }
  const parent = Object.getPrototypeOf(value);
  if (parent === null) return null;
  const ancestry =
    depth > printer.options.depth
      ? 'Complex prototype'
      : (classNameOf(printer, parent, depth + 1) ?? printer.nameOnly(parent));
  return `${v8.constructorName(value)} <${ancestry}>`;
}

// Empty when there is none, or when it will be listed as a property anyway.
function tagOf(printer, value) {
  const tag = value[Symbol.toStringTag];
  if (typeof tag !== 'string') return '';
  const own = Object.getOwnPropertyDescriptor(value, Symbol.toStringTag);
  return own && (own.enumerable || printer.options.showHidden) ? '' : tag;
}

class Identity {
  constructor(printer, value, depth) {
    this.className = classNameOf(printer, value, depth);
    this.tag = tagOf(printer, value);
  }

  // " [tag]", unless the tag only repeats `name`.
  tagAfter(name) {
    return this.tag === '' || this.tag === name ? '' : ` [${this.tag}]`;
  }

  // Such as "Map(2)", "Foo [tag]" or "[Array(3): null prototype]", where
  // `kind` stands in for a missing class.
  title(kind, size = undefined) {
    const count = size === undefined ? '' : `(${size})`;
    if (this.className === null) {
      return `[${kind}${count}: null prototype]${this.tagAfter(kind)}`;
    }
    const tag = this.#classNameHoldsTag() ? '' : this.tagAfter(this.className);
    return `${this.className}${count}${tag}`;
  }

  // "MyMap" already says "Map"; "Mapper" does not.
  #classNameHoldsTag() {
    const at = this.className.indexOf(this.tag);
    const next = this.className[at + this.tag.length];
    return at >= 0 && (next === undefined || next !== next.toLowerCase());
  }
}

// True for the prototype of one of the language's global classes.
function isBuiltIn(prototype) {
  const maker = Object.getOwnPropertyDescriptor(
    prototype,
    'constructor',
  )?.value;
  return isNative(maker) && Object.hasOwn(globalThis, maker.name);
}

module.exports = { Identity, isBuiltIn };
