'use strict';
// Duplex: a readable and a writable side that share one life.

const { nextTick } = require('internal/process/tasks');
const { inherit } = require('internal/stream/legacy');
const { hooksFor, setUp } = require('internal/stream/life');
const { Readable } = require('internal/stream/readable');
const { defineAccessors } = require('internal/stream/state');
const writable = require('internal/stream/writable');

const HOOKS = hooksFor('read', 'write', 'writev', 'final');

function Duplex(options) {
  if (!(this instanceof Duplex)) return new Duplex(options);
  this._readableState = new Readable.ReadableState(options, this, true);
  this._writableState = new writable.Writable.WritableState(
    options,
    this,
    true,
  );
  this.allowHalfOpen = options?.allowHalfOpen !== false;
  if (options?.readable === false) {
    this._readableState.readable = false;
    this._readableState.reopen();
  }
  if (options?.writable === false) {
    this._writableState.writable = false;
    this._writableState.reopen();
  }
  setUp(this, options, HOOKS);
}
inherit(Duplex, Readable);
Object.assign(Duplex.prototype, writable.writableMethods);
defineAccessors(Duplex.prototype, writable.writableAccessors);

Duplex.from = (body) =>
  require('internal/stream/duplex_from').duplexFrom(body, 'body');

// One of two streams, each of which reads what the other is written.
class PairedDuplex extends Duplex {
  #other;
  #whenRead = null;

  static pair(options) {
    const sides = [new PairedDuplex(options), new PairedDuplex(options)];
    [sides[1].#other, sides[0].#other] = sides;
    return sides;
  }

  _read() {
    const callback = this.#whenRead;
    this.#whenRead = null;
    callback?.();
  }

  _write(chunk, _encoding, callback) {
    if (chunk.length === 0) {
      nextTick(callback);
      return;
    }
    this.#other.push(chunk);
    this.#other.#whenRead = callback;
  }

  _final(callback) {
    this.#other.on('end', callback);
    this.#other.push(null);
  }
}

module.exports = { Duplex, duplexPair: PairedDuplex.pair };
