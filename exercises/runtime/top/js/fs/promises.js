'use strict';
// The fs/promises module: each operation of internal/fs/, with a promise.

const { constants } = require('internal/fs/calls');
const descriptors = require('internal/fs/descriptors');
const paths = require('internal/fs/paths');
const whole = require('internal/fs/whole');
const { runPromised } = require('internal/steps');

// A FileHandle's methods, and the operations that they are.
const METHODS = {
  appendFile: whole.operations.appendFile,
  datasync: descriptors.fdatasync,
  read: descriptors.read,
  readFile: whole.operations.readFile,
  stat: descriptors.fstat,
  sync: descriptors.fsync,
  truncate: descriptors.ftruncate,
  write: descriptors.write,
  writeFile: whole.operations.writeFile,
};

class FileHandle {
  #fd;
  #underWay = new Set();
  #closed;

  constructor(fd) {
    this.#fd = fd;
  }

  get fd() {
    return this.#fd;
  }

  // Waits for what is under way: once the descriptor is closed, its number may
  // go to some other file.
  close() {
    const fd = this.#fd;
    const closeNow = () => runPromised(descriptors.close(fd));
    this.#fd = -1;
    this.#closed ??=
      this.#underWay.size === 0
        ? closeNow()
        : Promise.allSettled(this.#underWay).then(closeNow);
    return this.#closed;
  }

  createReadStream(options) {
    return require('fs').createReadStream(null, { ...options, fd: this });
  }

  createWriteStream(options) {
    return require('fs').createWriteStream(null, { ...options, fd: this });
  }

  [Symbol.asyncDispose]() {
    return this.close();
  }

  async #run(name, args) {
    if (this.#fd === -1) {
      const details = { code: 'EBADF', syscall: METHODS[name].name || name };
      throw Object.assign(new Error('file closed'), details);
    }
    const promise = runPromised(METHODS[name](this.#fd, ...args));
    this.#underWay.add(promise);
    try {
      return await promise;
    } finally {
      this.#underWay.delete(promise);
    }
  }

  static {
    for (const name of Object.keys(METHODS)) {
      FileHandle.prototype[name] = function (...args) {
        return this.#run(name, args);
      };
    }
  }
}

const OPERATIONS = {
  ...require('internal/fs/folders'),
  ...paths.operations,
  ...whole.operations,
  *open(...args) {
    return new FileHandle(yield* paths.operations.open(...args));
  },
  realpath: paths.nativeRealpath,
};

for (const [name, operation] of Object.entries(OPERATIONS)) {
  exports[name] = (file, ...args) =>
    file instanceof FileHandle && name.endsWith('File') && name in METHODS
      ? file[name](...args)
      : runPromised(operation(file, ...args));
}
exports.constants = constants;
