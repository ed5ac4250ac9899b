'use strict';
// require('node:test'): declaring tests, suites and hooks.

const assert = require('assert');
const { invalidArgValue } = require('internal/errors');
const { Test } = require('internal/test/tree');
const { validateFunction } = require('internal/validate');

// To ignore one of these could pass a test that Node would fail.
const REFUSED_OPTIONS = ['expectFailure', 'plan', 'signal'];

const root = new Test(null, 'the file', {}, true);
root.context = contextOf(root);
root.open();
process.once('beforeExit', async () => {
  await root.runOnce('after');
  if (root.errors.length > 0) root.report();
});

let declaring = null; // The suite whose function is on the stack.

function current() {
  return declaring ?? Test.running ?? root;
}

// before(), after() and the rest, which add to the test that owner() returns.
function hookFunctions(owner) {
  const adder = (kind) => (hook) => {
    validateFunction(hook, 'fn');
    owner().hooks[kind].push(hook);
  };
  return Object.fromEntries(
    Object.keys(owner().hooks).map((kind) => [kind, adder(kind)]),
  );
}

// The `t` that a test's function is given.
function contextOf(test) {
  return {
    ...hookFunctions(() => test),
    name: test.name,
    assert,
    diagnostic: (message) => test.print(`ℹ ${message}`),
    skip() {
      test.skip = true;
    },
    todo() {
      test.todo = true;
    },
    test: (...args) => declare(test, args, false),
  };
}

// A suite's function runs at once. Returns a body that fails if it did.
function collect(suite, fn) {
  const outer = declaring;
  declaring = suite;
  const outcome = Promise.try(() => fn.call(suite.context, suite.context));
  declaring = outer;
  outcome.catch(() => {}); // It is reported when the suite's turn comes.
  return () => outcome;
}

// `args` is a name, options and a function, each of which may be left out.
function declare(parent, args, isSuite, marks) {
  const find = (type) => args.find((arg) => typeof arg === type);
  const options = { ...find('object'), ...marks };
  for (const key of REFUSED_OPTIONS.filter((each) => options[each])) {
    const reason = 'is not supported by mininode';
    throw invalidArgValue(`options.${key}`, options[key], reason);
  }
  const name = find('string') ?? (find('function')?.name || '<anonymous>');
  const fn = find('function') ?? (() => {});
  const test = new Test(parent, name, options, isSuite);
  test.context = contextOf(test);
  const body = isSuite && !test.skip ? collect(test, fn) : fn;
  const over = parent.add(test, body);
  // A suite's children wait for its function, which must not wait for them.
  return parent.isSuite && parent !== root ? Promise.resolve() : over;
}

function declarer(isSuite) {
  const marked =
    (marks) =>
    (...args) =>
      declare(current(), args, isSuite, marks);
  return Object.assign(marked({}), {
    only: marked({}),
    skip: marked({ skip: true }),
    todo: marked({ todo: true }),
  });
}

const test = declarer(false);
const suite = declarer(true);

module.exports = Object.assign(test, hookFunctions(current), {
  test,
  it: test,
  suite,
  describe: suite,
});
