'use strict';
// For classes whose state is private, and so hidden from util.inspect.

// Makes instances of `Class` print with the values of the getters `keys`.
function showGetters(Class, keys) {
  function show(depth, options, inspect) {
    const { name } = this.constructor;
    if (depth < 0) return `[${name}]`;
    const state = Object.fromEntries(keys.map((key) => [key, this[key]]));
    return `${name} ${inspect(state, { ...options, depth })}`;
  }
  Object.defineProperties(Class.prototype, {
    [Symbol.for('nodejs.util.inspect.custom')]: {
      value: show,
      configurable: true,
      writable: true,
    },
    [Symbol.toStringTag]: { value: Class.name, configurable: true },
  });
}

module.exports = { showGetters };
