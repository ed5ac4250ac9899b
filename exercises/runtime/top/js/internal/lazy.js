'use strict';
// Properties that cost nothing until a program uses them.

// Gives `object` a property whose value comes from make() on first use.
function defineLazy(object, name, make, enumerable = false) {
  const set = (value) => {
    const plain = { value, writable: true, configurable: true, enumerable };
    Reflect.defineProperty(object, name, plain);
    return value;
  };
  const get = () => set(make());
  Object.defineProperty(object, name, {
    get,
    set,
    configurable: true,
    enumerable,
  });
}

module.exports = { defineLazy };
