const util = require('util');

function Parent() {}
function Child() {}
util.inherits(Child, Parent);
console.log(new Child() instanceof Parent, Child.super_ === Parent);

process.on('warning', (w) => console.log(w.name, w.code, w.message));
const old = util.deprecate((x) => x + 1, 'old is old', 'DEP_OLD');
console.log(old(1), old(2));

const always = { validateStream: false };
const inner = util.styleText('green', 'b', always);
const styled = util.styleText(['bold', 'red'], `a${inner}c`, always);
console.log([styled, util.stripVTControlCharacters(styled)]);
console.log(util.getSystemErrorName(-2), util.debuglog('quiet').enabled);
console.log(util.formatWithOptions({ numericSeparator: true }, '%d', 1234567));

const tests = ['isDate', 'isMap', 'isPromise', 'isProxy', 'isNativeError',
  'isAsyncFunction', 'isGeneratorFunction', 'isBoxedPrimitive', 'isTypedArray',
  'isUint8Array', 'isAnyArrayBuffer'];
for (const value of [new Date(), Object.create(Map.prototype), new Map(),
  Promise.resolve(), new Proxy({}, {}), new RangeError(), async function* () {},
  Object(1), Buffer.alloc(1), new SharedArrayBuffer(1)]) {
  console.log(tests.filter((name) => util.types[name](value)));
}

function half(n, callback) {
  if (n % 2) callback(new Error('odd'));
  else callback(null, n / 2);
}
const halve = util.promisify(half);
halve(4).then((n) => console.log(halve.name, n));
halve(3).catch((error) => console.log(error.message));
half[util.promisify.custom] = () => 'custom';
console.log(util.promisify(half)());
util.callbackify(async (n) => n)(7, console.log);
util.callbackify(() => Promise.reject(null))((e) => console.log(e.code, e.reason));

let chain = {};
for (let i = 0; i < 1e5; i++) chain = { chain };
console.log(util.inspect(chain, { depth: null }).slice(0, 24));
