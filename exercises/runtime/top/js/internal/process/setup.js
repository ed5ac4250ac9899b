'use strict';
// Fills in the `process` object, which C has made.

const EventEmitter = require('events');
const { defineLazy } = require('internal/lazy');
const natives = binding('process');

const prototype = Object.create(EventEmitter.prototype);
Object.defineProperty(prototype, 'constructor', { value: class process {} });
Object.setPrototypeOf(process, prototype);
Object.defineProperty(process, Symbol.toStringTag, { value: 'process' });
EventEmitter.call(process);

let exitCode;
Object.defineProperty(process, 'exitCode', {
  enumerable: true,
  get: () => exitCode,
  set(code) {
    if (code === undefined || code === null) {
      exitCode = undefined;
      return;
    }
    const isNumeral =
      typeof code === 'string' && code !== '' && !Number.isNaN(+code);
    const number = isNumeral ? +code : code;
    require('internal/validate').validateInteger(number, 'code');
    exitCode = number | 0;
  },
});

function exit(...code) {
  if (code.length > 0) process.exitCode = code[0];
  if (!process._exiting) {
    process._exiting = true;
    process.emit('exit', exitCode ?? 0);
  }
  natives.exit(exitCode ?? 0);
}

Object.assign(process, {
  _exiting: false,
  title: 'mininode',
  platform: 'linux',
  execArgv: [],
  exit,
  cwd: natives.cwd,
  nextTick: require('internal/process/tasks').nextTick,
});

// The rest is made on first use, by the function of the same name.
const LAZY_PROPERTIES = {
  facts:
    'arch chdir cpuUsage env execPath memoryUsage pid ppid release uptime version versions',
  stdio: 'stderr stdin stdout',
  reports: 'emitWarning',
};
for (const [file, names] of Object.entries(LAZY_PROPERTIES)) {
  for (const name of names.split(' ')) {
    const make = () => require(`internal/process/${file}`).properties[name]();
    defineLazy(process, name, make, true);
  }
}

exports.startMs = natives.nowMs();
