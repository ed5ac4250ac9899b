'use strict';
// zlib's streams: a Transform around a Codec.

const { Codec, constants } = require('internal/codec');
const { runLater } = require('internal/steps');
const { inherit } = require('internal/stream/legacy');
const { Transform, finished } = require('stream');

const WORK = Symbol('work');
const FLUSH = Symbol('flush');

// The feeding of one chunk. A few bytes can inflate to gigabytes, so it pauses
// between trips to the pool for as long as the readable side is full.
class Feed {
  output = null;
  used = 0;

  constructor(stream, input, flush, callback) {
    Object.assign(this, { stream, input, callback });
    const take = (chunk) => {
      this.output = chunk;
    };
    runLater(
      this.pace(stream[WORK].codec.feed(input, flush, take)),
      (isAtEnd) => this.conclude(isAtEnd),
      (error) => stream.destroy(error),
    );
  }

  *pace(steps) {
    let next = steps.next();
    while (!next.done) {
      const step = next.value;
      const start = (done) => this.whenWanted(() => step.start(done));
      const outcome = yield { start, settle: step.settle };
      this.used += outcome[1];
      this.stream.bytesWritten += outcome[1];
      next = steps.next(outcome);
    }
    return next.value;
  }

  // Returns whether the readable side has room for more.
  pushOutput() {
    const { output, stream } = this;
    this.output = null;
    return output === null || stream.destroyed || stream.push(output);
  }

  whenWanted(goOn) {
    const hasRoom = this.pushOutput();
    if (this.stream.destroyed) this.callback();
    else if (hasRoom) goOn();
    else this.stream[WORK].goOn = goOn;
  }

  conclude(isAtEnd) {
    this.pushOutput();
    // Whatever follows the compressed data is not ours.
    if (isAtEnd && this.used < this.input.length) this.stream.push(null);
    this.callback();
  }
}

function CodecStream(format, options) {
  this[WORK] = {
    codec: new Codec(format, options),
    flush: options?.flush ?? constants.Z_NO_FLUSH,
    lastFlush: options?.finishFlush ?? constants.Z_FINISH,
    goOn: null,
  };
  this.bytesWritten = 0;
  const bytesOnly = { objectMode: false, writableObjectMode: false };
  Transform.call(this, { ...options, ...bytesOnly, encoding: null });
}
inherit(CodecStream, Transform);

Object.assign(CodecStream.prototype, {
  _transform(chunk, _encoding, callback) {
    const { flush, lastFlush } = this[WORK];
    const isLast = this.writableEnded && this.writableLength === chunk.length;
    new Feed(
      this,
      chunk,
      isLast ? lastFlush : (chunk[FLUSH] ?? flush),
      callback,
    );
  },

  _flush(callback) {
    this._transform(Buffer.alloc(0), '', callback);
  },

  // With a _final() of its own, 'finish' does not wait for the last output.
  _final(callback) {
    callback();
  },

  _read(size) {
    const { goOn } = this[WORK];
    this[WORK].goOn = null;
    goOn?.();
    Transform.prototype._read.call(this, size);
  },

  // flush([kind][, callback]) makes all that has been written decodable.
  flush(...args) {
    const callback = args.find((value) => typeof value === 'function');
    const kind = typeof args[0] === 'number' ? args[0] : constants.Z_FULL_FLUSH;
    if (!this.writableEnded) {
      this.write(Object.assign(Buffer.alloc(0), { [FLUSH]: kind }), callback);
    } else if (callback && this.writableFinished) process.nextTick(callback);
    else if (callback) this.once('end', callback);
  },

  close(callback) {
    if (callback) finished(this, callback);
    this.destroy();
  },
});

function classFor(format, name) {
  function Class(options) {
    if (!(this instanceof Class)) return new Class(options);
    CodecStream.call(this, format, options);
  }
  inherit(Class, CodecStream);
  return Object.defineProperty(Class, 'name', { value: name });
}

module.exports = { classFor };
