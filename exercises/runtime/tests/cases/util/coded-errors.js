const path = require('path');
const util = require('util');

for (const misuse of [
  () => path.join(1),
  () => path.join(null),
  () => path.join(['a']),
  () => path.join(function named() {}),
  () => path.join(Object.create(null)),
  () => path.format('a long string that is cut short in the message'),
  () => util.promisify(1n),
  () => util.inherits(function () {}, null),
  () => Buffer.alloc(2 ** 60),
  () => Buffer.alloc(1).fill('zz', 'hex'),
  () => new EventTarget().addEventListener('x'),
  () => AbortSignal.timeout(-1),
]) {
  try {
    misuse();
  } catch (error) {
    console.log(error.name, Object.keys(error), error.stack.split('\n')[0]);
    console.log(`${error}`);
  }
}
