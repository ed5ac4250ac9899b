const assert = require('assert');

function report(check) {
  try {
    check();
    console.log('passed');
  } catch (error) {
    console.log(error.name, error.code, error.operator, error.generatedMessage);
    console.log(error.message);
  }
}

report(() => assert(1 > ')'.length));
report(() => assert.ok(null));
report(() => assert.ok(0, 'mine'));
report(() => assert.ok(0, new RangeError('my own error')));
report(() => assert.fail());
report(() => assert.equal(1, '1'));
report(() => assert.equal(1, 2));
report(() => assert.strict.equal(1, '1'));
report(() => require('assert/strict').deepEqual([1], ['1']));

const counting = (odd) => Array.from({ length: 30 }, (_, i) => (i === odd ? 'x' : i));
for (const [a, b] of [
  ['a', 'b'], ['hello world', 'hello there'], [0, -0], [null, { a: 1 }],
  [{ a: 1 }, { a: 1 }], [{ a: 1, b: 2 }, { a: 1, b: 3 }], [[1, 2], [1, 2, 3]],
  [[1, 2, 3], [1, 2]], [[], {}], [counting(3), counting(25)],
  [counting(6), counting(-1)], [new Map([[1, 2]]), new Set([1])],
]) {
  report(() => assert.strictEqual(a, b));
  report(() => assert.deepStrictEqual(a, b));
}
report(() => assert.strictEqual(1, 2, 'mine'));
report(() => assert.deepEqual({ a: 1 }, { a: 2 }));
report(() => assert.notDeepEqual({ a: 1 }, { a: '1' }));
report(() => assert.notDeepStrictEqual({ a: 1 }, { a: 1 }));
report(() => assert.notStrictEqual(1, 1));
report(() => assert.match('a', /b/));
report(() => assert.doesNotMatch('a', /a/));
report(() => assert.ifError(new Error('e')));

const boom = () => { throw Object.assign(new TypeError('boom'), { code: 'X' }); };
for (const expected of [TypeError, RangeError, /boom/, /x/, new Error('x'),
  { code: 'X', message: /boom/ }, { code: 'Y', message: /boom/ },
  () => true, function isFine() { return 0; }]) {
  report(() => assert.throws(boom, expected));
}
report(() => assert.throws(() => {}, TypeError, 'mine'));
report(() => assert.doesNotThrow(boom));
report(() => assert.doesNotThrow(boom, RangeError));

(async () => {
  await assert.rejects(async () => boom(), TypeError);
  await assert.rejects(Promise.resolve()).catch((e) => console.log(e.message));
  await assert.doesNotReject(async () => boom()).catch((e) => console.log(e.message));
  try {
    assert.deepStrictEqual({ a: {} }, { a: 2 });
  } catch (error) {
    console.log(require('util').inspect(error).replace(/\n +at .*/g, ''));
  }
})();
