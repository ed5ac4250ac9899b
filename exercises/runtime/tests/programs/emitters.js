// The corners of require('events'), and timers that are steered through their
// fields. Node and mininode must print the same.
const events = require('events');
const util = require('util');
const { EventEmitter, errorMonitor, getEventListeners, on, once } = events;

const log = console.log;
const f = () => {};
const g = () => {};

function attempt(action) {
  try {
    log(action());
  } catch (error) {
    log(error.name, error.code, error.message);
  }
}

process.on('warning', (w) => log(w.name, w.message, w.count, w.type));

function subclasses() {
  function Old() {
    EventEmitter.call(this);
  }
  util.inherits(Old, EventEmitter);
  function Shared() {}
  Shared.prototype = new EventEmitter();
  const own = new Shared();
  EventEmitter.call(own);
  const mixed = Object.assign(() => {}, EventEmitter.prototype);
  const modern = new (class Modern extends EventEmitter {})();
  for (const e of [new Old(), own, mixed, modern]) {
    e.once('x', function (...args) {
      log(this === e, args.length, e._eventsCount);
    });
    log(e.emit('x', ...Array(20)), e.emit('x'), e.eventNames());
  }
  log(modern.on('a', f).on('b', g), process instanceof EventEmitter);
  log(Object.keys(EventEmitter.prototype).sort());
}

function badArguments() {
  const e = new EventEmitter();
  for (const method of ['on', 'once', 'off', 'prependOnceListener']) {
    attempt(() => e[method]('x', null));
  }
  for (const value of [-1, NaN, '1', undefined]) {
    attempt(() => e.setMaxListeners(value));
    attempt(() => (events.defaultMaxListeners = value));
    attempt(() => (events.captureRejections = value));
    attempt(() => events.getMaxListeners(value));
    attempt(() => events.addAbortListener(value, f));
    attempt(() => on(e, 'x', { highWaterMark: value }).next.length);
    attempt(() => new EventEmitter().emit('error', value));
  }
  attempt(() => new EventEmitter({ captureRejections: 1 }));
  attempt(() => events.setMaxListeners(1, {}));
  attempt(() => getEventListeners({}, 'x'));
  attempt(() => on({}, 'x'));
  attempt(() => e.emit.call({}, 'error', new RangeError('bare')));
}

function lists() {
  const e = new EventEmitter().setMaxListeners(2);
  e.on('removeListener', (name, entry) => log(name, entry === f));
  e.on(errorMonitor, (error) => log('monitor', error));
  attempt(() => e.emit('error', 'seen'));
  e.once('x', f).once('x', f).on('x', g).on('x', f);
  log(e.listenerCount('x', f), e.listeners('x'), e._events.x.warned);
  e.emit('x');
  e.removeAllListeners();
  log(e._events, e._eventsCount);

  const long = new EventEmitter().setMaxListeners(0);
  long.on('x', f).on('x', g).once('x', f);
  for (let i = 0; i < 200; i++) long.once('x', () => {});
  long.off('x', f).off('x', log).emit('x');
  log(long.rawListeners('x'));
}

function targets() {
  const target = new EventTarget();
  const controller = new AbortController();
  const { signal } = controller;
  log(events.getMaxListeners(target), events.getMaxListeners(signal));
  events.setMaxListeners(1, target);
  for (const each of [f, g, log]) target.addEventListener('x', each);
  log(getEventListeners(target, 'x').length, events.listenerCount(target, 'y'));
  signal.addEventListener('abort', (e) => e.stopImmediatePropagation());
  events.addAbortListener(signal, (event) => log(event.type));
  events.addAbortListener(signal, () => log('never'))[Symbol.dispose]();
  controller.abort();
  events.addAbortListener(signal, () => log('already aborted'));
}

async function rejections() {
  const e = new EventEmitter({ captureRejections: true });
  e.once('x', () => Promise.reject(new Error('captured'))).emit('x');
  log((await once(e, 'error'))[0].message);
  const { promise, resolve } = Promise.withResolvers();
  e[events.captureRejectionSymbol] = (...args) => resolve(args);
  e.on('y', () => Promise.reject('why')).emit('y', 1, 2);
  log(await promise);
}

async function awaiting() {
  const e = new EventEmitter();
  const controller = new AbortController();
  const { signal } = controller;
  const waits = [once(e, 'a', { signal }), once(e, 'b', { signal })];
  waits.push(
    once(e, 'a', null),
    once(signal, 'abort').then(([x]) => x.type),
  );
  e.emit('a', 1, 2);
  controller.abort();
  for (const each of await Promise.allSettled(waits)) {
    log(each.value ?? each.reason.code);
  }
  log(e.eventNames(), getEventListeners(signal, 'abort'));

  Object.assign(e, { pause: () => log('pause'), resume: () => log('resume') });
  const numbers = on(e, 'n', { highWaterMark: 2, close: ['end'] });
  for (const n of [1, 2, 3]) e.emit('n', n);
  setImmediate(() => e.emit('end'));
  for await (const args of numbers) log(args);
  const failing = on(e, 'n');
  e.emit('n', 4);
  e.emit('error', 'failed');
  log(await failing.next(), await failing.next().catch(String));
  log(await failing.next(), e.eventNames());
}

// Counts a timer's calls until a later timer, set from each, finds no more.
function steer(name, start, change) {
  return new Promise((resolve) => {
    let calls = 0;
    let end;
    const timer = start(() => {
      change(timer, ++calls);
      clearTimeout(end);
      end = setTimeout(() => resolve(log(name, calls, timer._destroyed)), 20);
    }, 1);
  });
}

async function main() {
  for (const part of [subclasses, badArguments, lists, targets]) part();
  await rejections();
  await awaiting();
  await steer('no callback', setInterval, (t) => (t._onTimeout = null));
  await steer('no duration', setInterval, (t) => (t._idleTimeout = -1));
  await steer('no period', setInterval, (t) => (t._repeat = null));
  await steer('period', setTimeout, (t, n) => {
    t._repeat = 1;
    if (n === 3) t.close();
  });
  const { scheduler } = require('timers/promises');
  attempt(() => new scheduler.constructor());
  attempt(() => scheduler.yield.call({}));
}
main();
