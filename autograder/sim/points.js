'use strict';
// Tells the simulation what the JavaScript program is doing. The same file runs
// on mininode and on real Node, so a schedule means the same on both.
//
// `sim` has reach(kind, detail) and work(), as in sim.h.

const BEFORE_TIMER = 1;
const AFTER_TIMER = 2;
const AFTER_CALLBACK = 3;

const TIMER_ONCE = 0;
const TIMER_REPEATS = 1;
const TIMER_PROMISES = 2;

// A proxy keeps the function's name, length and properties.
function wrap(owner, name, apply) {
  if (typeof owner?.[name] !== 'function') return;
  owner[name] = new Proxy(owner[name], { apply });
}

// Never converts an object, which would run the program's code a second time.
function durationOf(delay) {
  const ms = ['number', 'string'].includes(typeof delay) ? Number(delay) : 1;
  return ms >= 1 && ms < 2 ** 31 ? Math.trunc(ms) : 1;
}

function watchTimers(sim, load) {
  const settings = new WeakMap(); // Of each of the program's timers.
  let timerCount = 0;
  let immediateCount = 0;
  let isRefreshWatched = false;

  function watchCallback(args, setting) {
    wrap(args, 0, (callback, self, values) => {
      const { number } = setting;
      try {
        return Reflect.apply(callback, self, values);
      } finally {
        sim.reach(AFTER_CALLBACK, number);
      }
    });
  }

  function startImmediate(start, self, args) {
    watchCallback(args, { number: -++immediateCount });
    return Reflect.apply(start, self, args);
  }

  function readClockIn(setting, start, self, args) {
    sim.reach(BEFORE_TIMER, setting.ms);
    setting.number = ++timerCount;
    const result = Reflect.apply(start, self, args);
    sim.reach(AFTER_TIMER, setting.style);
    return result;
  }

  function refreshTimer(refresh, timer, args) {
    return settings.has(timer)
      ? readClockIn(settings.get(timer), refresh, timer, args)
      : Reflect.apply(refresh, timer, args);
  }

  const startTimer = (style) => (start, self, args) => {
    const setting = { style, ms: durationOf(args[1]) };
    watchCallback(args, setting);
    const timer = readClockIn(setting, start, self, args);
    settings.set(timer, setting);
    if (!isRefreshWatched) {
      isRefreshWatched = true;
      wrap(Object.getPrototypeOf(timer), 'refresh', refreshTimer);
    }
    return timer;
  };

  function startSleep(start, self, args) {
    const setting = { style: TIMER_PROMISES, ms: durationOf(args[0]) };
    return readClockIn(setting, start, self, args);
  }

  const timers = load('timers');
  wrap(timers, 'setTimeout', startTimer(TIMER_ONCE));
  wrap(timers, 'setInterval', startTimer(TIMER_REPEATS));
  wrap(timers, 'setImmediate', startImmediate);
  for (const name of ['setTimeout', 'setInterval', 'setImmediate']) {
    globalThis[name] = timers[name];
  }
  const promises = load('timers/promises');
  wrap(promises, 'setTimeout', startSleep);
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

function watchSyncCalls(onCall, load) {
  for (const module of ['fs', 'crypto', 'zlib']) {
    const exports = load(module);
    for (const name of Object.keys(exports).filter((n) => n.endsWith('Sync'))) {
      wrap(exports, name, (call, self, args) => {
        onCall(`${module}.${name}`);
        return Reflect.apply(call, self, args);
      });
    }
  }
}

module.exports = { watchClocks, watchProcess, watchSyncCalls, watchTimers };
