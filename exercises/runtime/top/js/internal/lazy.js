'use strict';
// Properties that cost nothing until a program uses them.

const getters = new WeakSet();

// Gives `object` a property whose value comes from make() on first use.
function defineLazy(object, name, make, enumerable = false) {
  const set = (value) => {
    const plain = { value, writable: true, configurable: true, enumerable };
    Reflect.defineProperty(object, name, plain);
    return value;
  };
  const get = () => set(make());
  getters.add(get);
  Object.defineProperty(object, name, {
    get,
    set,
    configurable: true,
    enumerable,
  });
}

// Has this lazy property been neither read nor replaced?
function isUnused(object, name) {
  return getters.has(Object.getOwnPropertyDescriptor(object, name)?.get);
}

module.exports = { defineLazy, isUnused };
