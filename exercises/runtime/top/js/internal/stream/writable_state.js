'use strict';
// _writableState: the fields of `struct writable`, and the queued writes. A
// write is { chunk, encoding, callback }.

const {
  MEMORY,
  State,
  chooseMark,
  exposeFields,
  ownState,
} = require('internal/stream/state');
const natives = binding('stream');

// The encoding of a write whose chunk is a list of writes, for _writev().
const BATCH = Symbol('batch');

class WritableState extends State {
  // The writes from `bufferedIndex` on are waiting. Those before it are gone.
  buffered = [];
  bufferedIndex = 0;
  writecb = undefined; // The callback of the write that the sink has.
  endCallbacks = [];
  run = null; // Finished writes with one callback, waiting for their tick.

  constructor(options, stream, isDuplex) {
    super(options, ownState(stream, '_readableState'));
    const objectMode =
      options?.objectMode || (isDuplex && options?.writableObjectMode);
    const markName = isDuplex ? 'writableHighWaterMark' : undefined;
    this.objectMode = objectMode;
    this.highWaterMark = chooseMark(options, markName, objectMode);
    this.decodeStrings = options?.decodeStrings !== false;
    this.sync = true;
    this.onwrite = (error) => {
      const callback = this.writecb;
      this.writecb = undefined;
      natives.written(stream, this[MEMORY], callback, error);
    };
  }

  getBuffer() {
    return this.buffered.slice(this.bufferedIndex);
  }

  reopen() {
    this.finalCalled = this.prefinished = false;
    this.ending = this.ended = this.finished = this.writable === false;
  }

  sizeOf(write) {
    return this.objectMode ? 1 : write.chunk.length;
  }

  takeOne() {
    const write = this.buffered[this.bufferedIndex];
    this.buffered[this.bufferedIndex++] = null;
    const left = --this.bufferedRequestCount;
    if (left === 0 || this.bufferedIndex > Math.max(left, 256)) {
      this.buffered = this.getBuffer();
      this.bufferedIndex = 0;
    }
    this.dequeuedSize = this.sizeOf(write);
    return write;
  }

  // Takes every waiting write as one, whose callback calls all of theirs.
  takeBatch() {
    const writes = this.getBuffer();
    this.buffered = [];
    this.bufferedIndex = this.bufferedRequestCount = 0;
    this.pendingcb -= writes.length - 1;
    this.dequeuedSize = writes.reduce((sum, w) => sum + this.sizeOf(w), 0);
    writes.allBuffers = writes.every((write) => write.encoding === 'buffer');
    const callbacks = writes.map((write) => write.callback).filter(Boolean);
    const callAll = (error) => {
      for (const callback of callbacks) callback(error);
    };
    const callback = callbacks.length > 0 ? callAll : undefined;
    return { chunk: writes, encoding: BATCH, callback };
  }
}
exposeFields(WritableState, 'writable');

module.exports = { BATCH, WritableState };
