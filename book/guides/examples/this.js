'use strict';

function whose() {
  return this === undefined ? 'nobody' : this.name;
}
const cat = { name: 'cat', whose };
const run = (callback) => callback();

console.log(cat.whose());
console.log(run(cat.whose));
console.log(run(() => cat.whose()));
console.log(whose.call({ name: 'dog' }));
