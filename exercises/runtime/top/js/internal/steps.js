'use strict';
// Runs an operation that is written once, as a generator of steps, in any of
// Node's three styles: blocking, with a callback, or with a promise.
//
// A step is an object with two methods. start(done) hands the work to the pool,
// which calls done(...outcome); without `done` it blocks and returns the
// outcome. settle(...outcome) returns the value of the `yield`, or throws.

function resume(steps, step, outcome, detail, isLate) {
  let value;
  try {
    value = step.settle(outcome, detail, isLate);
  } catch (error) {
    return steps.throw(error);
  }
  return steps.next(value);
}

function runNow(steps) {
  let next = steps.next();
  while (!next.done) next = resume(steps, next.value, next.value.start());
  return next.value;
}

// A bad argument is thrown, since it is found before the first step. Nothing
// else happens before this has returned.
function runLater(steps, succeed, fail) {
  let next = steps.next();
  function start() {
    const refusal = next.value.start(done);
    if (refusal !== undefined) process.nextTick(done, refusal);
  }
  function done(outcome, detail) {
    try {
      next = resume(steps, next.value, outcome, detail, true);
    } catch (error) {
      fail(error);
      return;
    }
    if (next.done) succeed(next.value);
    else start();
  }
  if (next.done) process.nextTick(succeed, next.value);
  else start();
}

function runPromised(steps) {
  return new Promise((resolve, reject) => runLater(steps, resolve, reject));
}

// A step that only waits for a tick.
const TICK = { start: () => null, settle() {} };

module.exports = { TICK, runLater, runNow, runPromised };
