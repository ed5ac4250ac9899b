'use strict';
// The JavaScript ends of the tick queue, the microtask queue and the reports
// of rejections.

const natives = binding('tasks');

function checkCallback(callback) {
  if (typeof callback !== 'function') {
    require('internal/validate').validateFunction(callback, 'callback');
  }
}

// region: next-tick
function nextTick(callback, ...args) {
  checkCallback(callback);
  if (process._exiting) return; // It would never run.
  natives.queueTick(args.length === 0 ? callback : () => callback(...args));
}
// endregion: next-tick

function queueMicrotask(callback) {
  checkCallback(callback);
  natives.queueMicrotask(callback);
}

natives.setReporters(
  (promise, reason) =>
    require('internal/process/reports').reportUnhandled(promise, reason),
  (promise) => require('internal/process/reports').reportHandled(promise),
);

module.exports = { checkCallback, nextTick, queueMicrotask };
