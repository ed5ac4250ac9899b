'use strict';
// What _readableState and _writableState share. Their flags and counts are
// fields of C structs, which lie in a DataView that both sides of a stream use.

const { general, streamError } = require('internal/stream/errors');
const natives = binding('stream');

const MEMORY = Symbol('memory');
const WORD = 2 ** 32;

class Memory extends DataView {
  error = null;
  isConstructDue = false;
  postponedDestroy = null;

  constructor(size) {
    super(new ArrayBuffer(size));
  }
}

// By a field's size: a bool, an enum or a size_t, all little-endian.
const ACCESSORS = {
  1: (offset) => ({
    get() {
      return this[MEMORY].getUint8(offset) !== 0;
    },
    set(value) {
      this[MEMORY].setUint8(offset, value ? 1 : 0);
    },
  }),
  4: (offset) => ({
    get() {
      return this[MEMORY].getInt32(offset, true);
    },
    set(value) {
      this[MEMORY].setInt32(offset, value, true);
    },
  }),
  8: (offset) => ({
    get() {
      const high = this[MEMORY].getInt32(offset + 4, true);
      return high * WORD + this[MEMORY].getUint32(offset, true);
    },
    set(value) {
      const size = Math.min(value, Number.MAX_SAFE_INTEGER);
      this[MEMORY].setUint32(offset, size, true);
      this[MEMORY].setInt32(offset + 4, Math.floor(size / WORD), true);
    },
  }),
};

// Gives the instances of `Class` a property for each field of the C `struct`.
function exposeFields(Class, struct) {
  for (const [part, name, offset, size] of natives.layout) {
    if (part !== struct) continue;
    const accessors = { ...ACCESSORS[size](offset), configurable: true };
    Object.defineProperty(Class.prototype, name, accessors);
  }
}

// Copies the getters and setters of `source`, which no for-in should meet.
function defineAccessors(prototype, source) {
  const all = Object.getOwnPropertyDescriptors(source);
  for (const [name, accessors] of Object.entries(all)) {
    Object.defineProperty(prototype, name, { ...accessors, enumerable: false });
  }
}

const defaultMarks = { bytes: 64 * 1024, objects: 16 };

function getDefaultHighWaterMark(objectMode) {
  return defaultMarks[objectMode ? 'objects' : 'bytes'];
}

function setDefaultHighWaterMark(objectMode, value) {
  require('internal/validate').validateInteger(value, 'value', 0);
  defaultMarks[objectMode ? 'objects' : 'bytes'] = value;
}

// `sideName` is the option that a duplex has for this side alone.
function chooseMark(options, sideName, objectMode) {
  const mark = options?.highWaterMark ?? (sideName && options?.[sideName]);
  if (mark === undefined || mark === null) {
    return getDefaultHighWaterMark(objectMode);
  }
  if (Number.isInteger(mark) && mark >= 0) return mark;
  const name = `options.${sideName ?? 'highWaterMark'}`;
  throw general().invalidArgValue(name, mark);
}

function checkEncoding(encoding) {
  if (Buffer.isEncoding(encoding)) return encoding;
  throw streamError('ERR_UNKNOWN_ENCODING', encoding);
}

class State {
  // `twin` is the state of the stream's other side, if it has one already.
  constructor(options, twin) {
    this[MEMORY] = twin?.[MEMORY] ?? new Memory(natives.streamSize);
    const encoding = options?.defaultEncoding ?? 'utf8';
    const isUtf8 = encoding === 'utf8' || encoding === 'utf-8';
    this.defaultEncoding = isUtf8 ? 'utf8' : checkEncoding(encoding);
    this.constructed = true;
    this.emitClose = options?.emitClose !== false;
    this.autoDestroy = options?.autoDestroy !== false;
  }

  get errored() {
    return this[MEMORY].error;
  }

  set errored(error) {
    this[MEMORY].error = error || null;
    this.hasError = error;
  }
}
exposeFields(State, 'stream');

// Either side's state, for what the two share.
function stateOf(stream) {
  const state = stream._writableState;
  return state instanceof State ? state : stream._readableState;
}

// The state under `name`, unless it is only inherited from a prototype.
function ownState(stream, name) {
  return stream && Object.hasOwn(stream, name) ? stream[name] : undefined;
}

// Any typed array or DataView as a Buffer on the same memory.
function asBuffer(view) {
  if (view instanceof Buffer) return view;
  return Buffer.from(view.buffer, view.byteOffset, view.byteLength);
}

module.exports = {
  MEMORY,
  Memory,
  State,
  asBuffer,
  checkEncoding,
  chooseMark,
  defineAccessors,
  exposeFields,
  getDefaultHighWaterMark,
  ownState,
  setDefaultHighWaterMark,
  stateOf,
};
