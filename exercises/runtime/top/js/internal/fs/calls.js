'use strict';
// The steps (internal/steps.js) that file operations are made of.

const natives = binding('fs');

const NUMBERS = new Map(natives.operations().map((name, i) => [name, i]));
const TWO_PATHS = new Set(['copyfile', 'link', 'rename', 'symlink']);

function failure(isLate, ...details) {
  const { systemError, withoutFrames } = require('internal/system_error');
  const make = () => systemError(...details);
  return isLate ? withoutFrames(make) : make();
}

function tooLarge(size) {
  const message = `File size (${size}) is greater than 2 GiB`;
  const { codedError } = require('internal/errors');
  return codedError(RangeError, 'ERR_FS_FILE_TOO_LARGE', message);
}

// One system call. bindings/fs.c lists them, with their arguments.
class Call {
  constructor(name, args) {
    this.name = name;
    this.args = args;
  }

  start(done) {
    return natives.call(done, NUMBERS.get(this.name), ...this.args);
  }

  settle(outcome, _detail, isLate) {
    if (typeof outcome !== 'number' || outcome >= 0) return outcome;
    const { name, args } = this;
    const path = typeof args[0] === 'string' ? args[0] : undefined;
    const dest = TWO_PATHS.has(name) ? args[1] : undefined;
    throw failure(isLate, outcome, name, path, dest);
  }
}

// The same, with a failure as its negative errno: an error is slow to make.
class Attempt extends Call {
  settle(outcome) {
    return outcome;
  }
}

// All of a file, by the exercise `read_file`. It cannot block.
class WholeFile {
  constructor(path, flags) {
    this.path = path;
    this.flags = flags;
  }

  start(done) {
    natives.readFile(done, this.path, this.flags);
  }

  settle(outcome, syscall) {
    if (typeof outcome !== 'number') return outcome;
    if (syscall === undefined) throw tooLarge(outcome);
    const path = syscall === 'open' ? this.path : undefined;
    throw failure(true, outcome, syscall, path);
  }
}

module.exports = {
  WholeFile,
  attempt: (name, ...args) => new Attempt(name, args),
  call: (name, ...args) => new Call(name, args),
  constants: Object.assign(Object.create(null), natives.constants()),
  failure,
  tooLarge,
};
