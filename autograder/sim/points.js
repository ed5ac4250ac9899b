'use strict';
// Tells the simulation what the JavaScript program is doing. The same file runs
// on mininode and on real Node, so a schedule means the same on both.
//
// `sim` has reach(kind) and work(), as in sim.h.

const BEFORE_TIMER = 1;
const AFTER_TIMER = 2;
const AFTER_CALLBACK = 3;

// A proxy keeps the function's name, length and properties.
function wrap(owner, name, apply) {
  if (typeof owner?.[name] !== 'function') return;
  owner[name] = new Proxy(owner[name], { apply });
}

function watchTimers(sim, load) {
  const programTimers = new WeakSet();
  let isRefreshWatched = false;

  function runCallback(callback, self, args) {
    try {
      return Reflect.apply(callback, self, args);
    } finally {
      sim.reach(AFTER_CALLBACK);
    }
  }

  function startCallback(start, self, args) {
    wrap(args, 0, runCallback);
    return Reflect.apply(start, self, args);
  }

  function readClockIn(start, self, args) {
    sim.reach(BEFORE_TIMER);
    const result = Reflect.apply(start, self, args);
    sim.reach(AFTER_TIMER);
    return result;
  }

  function startTimer(start, self, args) {
    wrap(args, 0, runCallback);
    const timer = readClockIn(start, self, args);
    programTimers.add(timer);
    if (!isRefreshWatched) {
      isRefreshWatched = true;
      wrap(Object.getPrototypeOf(timer), 'refresh', (refresh, target, rest) =>
        programTimers.has(target)
          ? readClockIn(refresh, target, rest)
          : Reflect.apply(refresh, target, rest),
      );
    }
    return timer;
  }

  const timers = load('timers');
  wrap(timers, 'setTimeout', startTimer);
  wrap(timers, 'setInterval', startTimer);
  wrap(timers, 'setImmediate', startCallback);
  for (const name of ['setTimeout', 'setInterval', 'setImmediate']) {
    globalThis[name] = timers[name];
  }
  const promises = load('timers/promises');
  wrap(promises, 'setTimeout', readClockIn);
  wrap(promises, 'setImmediate', countWork(sim));
  wrap(promises.scheduler, 'yield', countWork(sim));
}

function countWork(sim) {
  return (read, self, args) => {
    sim.work();
    return Reflect.apply(read, self, args);
  };
}

function watchClocks(sim) {
  wrap(Date, 'now', countWork(sim));
  wrap(Object.getPrototypeOf(performance), 'now', countWork(sim));
  const WatchedDate = new Proxy(Date, {
    apply: countWork(sim),
    construct(target, args, newTarget) {
      if (args.length === 0) sim.work();
      return Reflect.construct(target, args, newTarget);
    },
  });
  Date.prototype.constructor = WatchedDate;
  globalThis.Date = WatchedDate;
}

// Apart, because mininode has no hrtime until its modules are open.
function watchProcess(sim) {
  wrap(process.hrtime, 'bigint', countWork(sim));
  wrap(process, 'hrtime', countWork(sim));
  wrap(process, 'uptime', countWork(sim));
}

module.exports = { watchClocks, watchProcess, watchTimers };
