'use strict';
// The tests and suites of node:test. They form a tree, and run one at a time in
// the order of their declaration. Any failure makes the exit code 1.

const { inspect } = require('internal/inspect/inspect');
const timers = require('internal/timers').globals;

const unfinished = new Set();

// A function with a second parameter says through it when it is done.
function call(fn, context) {
  return new Promise((resolve, reject) => {
    const done = (error) => (error ? reject(error) : resolve());
    if (fn.length < 2) resolve(fn.call(context, context));
    else fn.call(context, context, done);
  });
}

function within(limitMs, promise) {
  if (limitMs === Infinity) return promise;
  const { promise: lateness, reject } = Promise.withResolvers();
  const expire = () => reject(new Error(`test timed out after ${limitMs}ms`));
  const timer = timers.setTimeout(expire, limitMs).unref();
  return Promise.race([promise, lateness]).finally(() => timer.close());
}

class Test {
  static running = null; // The innermost one.

  hooks = { before: [], after: [], beforeEach: [], afterEach: [] };
  errors = [];
  hasFailedChild = false;
  context = null;
  #opening = Promise.withResolvers();
  #lastChild = this.#opening.promise;

  constructor(parent, name, { skip, todo, timeout }, isSuite) {
    Object.assign(this, { parent, name, skip, todo, isSuite });
    this.limitMs = timeout ?? parent?.limitMs ?? Infinity;
    this.depth = parent?.parent ? parent.depth + 1 : 0;
    if (parent) unfinished.add(this);
  }

  // Returns a promise that is fulfilled when `child` is over, even if it fails.
  add(child, body) {
    this.#lastChild = this.#lastChild.then(async () => {
      await this.runOnce('before');
      if (this.errors.length > 0) child.errors.push('Its parent has failed.');
      await child.#run(body);
    });
    return this.#lastChild;
  }

  // Until now, children have only queued.
  open() {
    this.#opening.resolve();
  }

  async runOnce(kind) {
    for (const hook of this.hooks[kind].splice(0)) await this.#attempt(hook);
  }

  async #attempt(fn) {
    try {
      await within(this.limitMs, call(fn, this.context));
    } catch (error) {
      this.errors.push(error);
    }
  }

  // The hooks that surround this test, the nearest first.
  #inherited(kind) {
    const lists = [];
    for (let each = this.parent; each && !this.isSuite; each = each.parent) {
      lists.push(each.hooks[kind]);
    }
    return lists;
  }

  async #run(body) {
    const outer = Test.running;
    Test.running = this;
    if (!this.skip) await this.#runWithHooks(body);
    Test.running = outer;
    this.report();
  }

  async #runWithHooks(body) {
    for (const hook of this.#inherited('beforeEach').reverse().flat()) {
      await this.#attempt(hook);
    }
    this.open();
    if (this.errors.length === 0) await this.#attempt(body);
    for (let awaited; awaited !== this.#lastChild; await awaited) {
      awaited = this.#lastChild;
    }
    for (const hook of this.#inherited('afterEach').flat()) {
      await this.#attempt(hook);
    }
    await this.runOnce('after');
  }

  print(text) {
    console.log('%s', text.replace(/^/gm, '  '.repeat(this.depth)));
  }

  report() {
    unfinished.delete(this);
    const hasFailed = this.errors.length > 0 || this.hasFailedChild;
    const note = (this.skip && ' # SKIP') || (this.todo && ' # TODO') || '';
    this.print(`${hasFailed ? '✖' : '✔'} ${this.name}${note}`);
    for (const error of this.errors) this.print(inspect(error));
    if (!hasFailed || this.todo) return;
    if (this.parent) this.parent.hasFailedChild = true;
    if (!this.parent?.parent) process.exitCode = 1;
  }
}

// A test that waits for something that can no longer happen has not passed.
process.on('exit', () => {
  for (const test of [...unfinished].reverse()) {
    test.errors.push('The program ended before this did.');
    test.report();
  }
});

module.exports = { Test };
