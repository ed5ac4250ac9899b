'use strict';
// _readableState: the fields of `struct readable`, and the buffered chunks.

const {
  State,
  chooseMark,
  exposeFields,
  ownState,
} = require('internal/stream/state');

// `enum flow`, as readableFlowing shows it.
const FLOWS = [null, false, true];

class ReadableState extends State {
  // The chunks from `bufferIndex` on are waiting. Those before it are gone.
  buffer = [];
  bufferIndex = 0;
  decoder = null;
  encoding = null;
  dataEmitted = false;
  pipes = [];
  // The destinations that hold the stream back, once any has.
  holders = null;
  hasManyPipes = false;

  constructor(options, stream, isDuplex) {
    super(options, ownState(stream, '_writableState'));
    const objectMode =
      options?.objectMode || (isDuplex && options?.readableObjectMode);
    const markName = isDuplex ? 'readableHighWaterMark' : undefined;
    this.objectMode = objectMode;
    this.highWaterMark = chooseMark(options, markName, objectMode);
    this.sync = true;
    if (options?.encoding) {
      this.useDecoder(options.encoding);
      this.encoding = options.encoding;
    }
  }

  get flowing() {
    return FLOWS[this.flow];
  }

  set flowing(value) {
    this.flow = FLOWS.indexOf((value ?? null) === null ? null : !!value);
  }

  get pipesCount() {
    return this.pipes.length;
  }

  get awaitDrainWriters() {
    if (this.hasManyPipes) return this.holders ?? new Set();
    return this.holders?.values().next().value ?? null;
  }

  reopen() {
    this.reading = false;
    this.ended = this.endEmitted = this.readable === false;
  }

  // What is buffered already becomes text too.
  useDecoder(encoding) {
    const { StringDecoder } = require('string_decoder');
    this.decoder = new StringDecoder(encoding);
    this.encoding = this.decoder.encoding;
    const waiting = this.buffer.splice(0).slice(this.bufferIndex);
    const text = waiting.map((chunk) => this.decoder.write(chunk)).join('');
    this.bufferIndex = 0;
    this.length = 0;
    if (text !== '') this.add(text, false);
  }

  add(chunk, atFront) {
    const size = this.objectMode ? 1 : chunk.length;
    const length = this.length;
    if (!atFront) this.buffer.push(chunk);
    else if (this.bufferIndex === 0) this.buffer.unshift(chunk);
    else this.buffer[--this.bufferIndex] = chunk;
    if (atFront || length === 0) this.firstSize = size;
    this.length = length + size;
  }

  // Removes `size` from the front, as one chunk.
  take(size) {
    // A _read() that calls read() may have got there first.
    const length = this.length;
    if (length === 0) return null;
    const share = Math.min(size, length);
    this.length = length - share;
    if (this.objectMode) return this.#shift();
    const first = this.#takeUpTo(share);
    return first.length === share ? first : this.#joinRest(first, share);
  }

  #joinRest(first, size) {
    const parts = [first];
    for (let left = size - first.length; left > 0; ) {
      parts.push(this.#takeUpTo(left));
      left -= parts.at(-1).length;
    }
    return this.decoder ? parts.join('') : Buffer.concat(parts, size);
  }

  #takeUpTo(size) {
    const first = this.buffer[this.bufferIndex];
    if (first.length > size) this.buffer[this.bufferIndex] = first.slice(size);
    else this.#shift();
    this.firstSize = this.buffer[this.bufferIndex]?.length ?? 0;
    return first.length > size ? first.slice(0, size) : first;
  }

  #shift() {
    const { buffer } = this;
    if (buffer.length === 1) return buffer.pop();
    const first = buffer[this.bufferIndex];
    buffer[this.bufferIndex++] = null;
    const isMostlyGone =
      this.bufferIndex > 1024 && this.bufferIndex * 2 > buffer.length;
    if (this.bufferIndex === buffer.length || isMostlyGone) {
      buffer.splice(0, this.bufferIndex);
      this.bufferIndex = 0;
    }
    return first;
  }
}
exposeFields(ReadableState, 'readable');

module.exports = { ReadableState };
