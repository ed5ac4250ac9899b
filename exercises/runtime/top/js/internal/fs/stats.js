'use strict';
// What stat and readdir tell about a file.

const { constants } = require('internal/fs/calls');

// bindings/fs.c leaves the fields of the latest stat in both of these.
const FIELD_COUNT = 18;
const memory = new ArrayBuffer(2 * 8 * FIELD_COUNT);
const numbers = new Float64Array(memory, 0, FIELD_COUNT);
const bigints = new BigInt64Array(memory, 8 * FIELD_COUNT);
binding('fs').shareStat(new Uint8Array(memory));

const TIMES = ['atime', 'mtime', 'ctime', 'birthtime'];

// In the order of libuv's numbers for a folder's entries, which start at 1.
const TYPES = Object.entries({
  isFile: constants.S_IFREG,
  isDirectory: constants.S_IFDIR,
  isSymbolicLink: constants.S_IFLNK,
  isFIFO: constants.S_IFIFO,
  isSocket: constants.S_IFSOCK,
  isCharacterDevice: constants.S_IFCHR,
  isBlockDevice: constants.S_IFBLK,
});
const TYPE = Symbol('type');

class StatsBase {
  constructor(fields) {
    this.dev = fields[0];
    this.mode = fields[1];
    this.nlink = fields[2];
    this.uid = fields[3];
    this.gid = fields[4];
    this.rdev = fields[5];
    this.blksize = fields[6];
    this.ino = fields[7];
    this.size = fields[8];
    this.blocks = fields[9];
  }
}

class Stats extends StatsBase {
  constructor() {
    super(numbers);
    this.atimeMs = numbers[10] * 1e3 + numbers[11] / 1e6;
    this.mtimeMs = numbers[12] * 1e3 + numbers[13] / 1e6;
    this.ctimeMs = numbers[14] * 1e3 + numbers[15] / 1e6;
    this.birthtimeMs = numbers[16] * 1e3 + numbers[17] / 1e6;
  }
}

class BigIntStats extends StatsBase {
  constructor() {
    super(bigints);
    for (const [unit, ns] of Object.entries({ Ms: 1_000_000n, Ns: 1n })) {
      for (const [i, time] of TIMES.entries()) {
        const total = bigints[10 + 2 * i] * 10n ** 9n + bigints[11 + 2 * i];
        this[time + unit] = total / ns;
      }
    }
  }
}

class Dirent {
  constructor(name, type, parentPath) {
    this.name = name;
    this.parentPath = parentPath;
    this[TYPE] = type;
  }
}

for (const [i, [test, bits]] of TYPES.entries()) {
  StatsBase.prototype[test] = function () {
    return (Number(this.mode) & constants.S_IFMT) === bits;
  };
  Dirent.prototype[test] = function () {
    return this[TYPE] === i + 1;
  };
}

// A Date is made on first use.
for (const time of TIMES) {
  Object.defineProperty(StatsBase.prototype, time, {
    configurable: true,
    enumerable: true,
    get() {
      this[time] = new Date(Math.round(Number(this[`${time}Ms`])));
      return this[time];
    },
    set(value) {
      const plain = { value, writable: true, enumerable: true };
      Object.defineProperty(this, time, plain);
    },
  });
}

// Call it straight after the step that made the stat.
function latestStats(options) {
  return options?.bigint ? new BigIntStats() : new Stats();
}

function direntType(stats) {
  return TYPES.findIndex(([test]) => stats[test]()) + 1;
}

module.exports = { Dirent, Stats, direntType, latestStats };
