'use strict';
// readable.map() and its kin. Each takes the stream as its first argument.

const { abortError, general } = require('internal/stream/errors');
const { addAbortSignal } = require('internal/stream/finished');
const { Readable } = require('internal/stream/readable');
const validate = require('internal/validate');

const SKIP = Symbol('skip');

function signalOf(options) {
  validate.validateObject(options ?? {}, 'options');
  validate.validateAbortSignal(options?.signal ?? undefined, 'options.signal');
  return options?.signal ?? undefined;
}

function checkSignal(signal) {
  if (signal?.aborted) throw abortError(signal);
}

// Calls a function on each chunk, some at a time, and keeps results in order.
class Mapping {
  results = []; // Promises, oldest first.
  running = 0;
  isOver = false; // No more results will be added.
  #sleepers = [];

  constructor(fn, options) {
    validate.validateFunction(fn, 'fn');
    this.fn = fn;
    this.signal = signalOf(options) ?? new AbortController().signal;
    this.concurrency = Math.floor(options?.concurrency ?? 1);
    validate.validateInteger(this.concurrency, 'options.concurrency', 1);
    const spare = Math.floor(options?.highWaterMark ?? this.concurrency - 1);
    validate.validateInteger(spare, 'options.highWaterMark', 0);
    this.capacity = this.concurrency + spare;
  }

  #change() {
    return new Promise((resolve) => this.#sleepers.push(resolve));
  }

  #wake() {
    for (const resolve of this.#sleepers.splice(0)) resolve();
  }

  #add(result) {
    const settle = (hasFailed) => {
      this.running--;
      this.isOver ||= hasFailed;
      this.#wake();
    };
    result.then(
      () => settle(false),
      () => settle(true),
    );
    this.running++;
    this.results.push(result);
    this.#wake();
  }

  #isFull() {
    const { running, results } = this;
    return running >= this.concurrency || results.length >= this.capacity;
  }

  async #feed(stream) {
    const { fn, signal } = this;
    try {
      for await (const chunk of stream) {
        if (this.isOver) break;
        checkSignal(signal);
        this.#add(Promise.try(fn, chunk, { signal }));
        while (!this.isOver && this.#isFull()) await this.#change();
      }
    } catch (error) {
      this.#add(Promise.reject(error));
    }
    this.isOver = true;
    this.#wake();
  }

  async *over(stream) {
    this.#feed(stream);
    try {
      while (this.results.length > 0 || !this.isOver) {
        if (this.results.length === 0) {
          await this.#change();
          continue;
        }
        const value = await this.results[0];
        checkSignal(this.signal);
        if (value !== SKIP) yield value;
        this.results.shift();
        this.#wake();
      }
    } finally {
      this.isOver = true;
      this.#wake();
    }
  }
}

function mapped(stream, fn, options) {
  return new Mapping(fn, options).over(stream);
}

// The chunks for which the truth of what `fn` gives is `wanted`.
function matching(stream, fn, options, wanted = true) {
  validate.validateFunction(fn, 'fn');
  const test = async (chunk, context) =>
    !!(await fn(chunk, context)) === wanted ? chunk : SKIP;
  return mapped(stream, test, options);
}

// The first of `values` in a list, or an empty list.
async function firstOf(values) {
  for await (const value of values) return [value];
  return [];
}

async function* flattened(lists) {
  for await (const list of lists) yield* list;
}

function toCount(value) {
  const count = Number(value) || 0;
  if (count < 0) throw general().outOfRange('number', '>= 0', count);
  return count;
}

// The chunks from number `start` up to, but not including, `end`.
async function* slice(stream, start, end, signal) {
  checkSignal(signal);
  let index = 0;
  for await (const chunk of stream) {
    checkSignal(signal);
    if (index >= start && index < end) yield chunk;
    if (++index >= end) return;
  }
}

async function reduce(stream, reducer, ...rest) {
  validate.validateFunction(reducer, 'reducer');
  const given = signalOf(rest[1]);
  if (given?.aborted) {
    stream.once('error', () => {}).destroy(abortError(given));
    await require('stream/promises').finished(stream);
  }
  const controller = new AbortController();
  const signal = AbortSignal.any([controller.signal, given].filter(Boolean));
  let total = rest.length > 0 ? rest[0] : SKIP;
  try {
    for await (const chunk of stream) {
      checkSignal(given);
      total = total === SKIP ? chunk : await reducer(total, chunk, { signal });
    }
  } finally {
    controller.abort();
  }
  if (total !== SKIP) return total;
  const message = 'Reduce of an empty stream requires an initial value';
  throw general().codedError(TypeError, 'ERR_MISSING_ARGS', message);
}

module.exports = {
  reduce,
  map: (stream, fn, options) => Readable.from(mapped(stream, fn, options)),
  filter: (stream, fn, options) => Readable.from(matching(stream, fn, options)),
  flatMap: (stream, fn, options) =>
    Readable.from(flattened(mapped(stream, fn, options))),
  drop: (stream, count, options) =>
    Readable.from(slice(stream, toCount(count), Infinity, signalOf(options))),
  take: (stream, count, options) =>
    Readable.from(slice(stream, 0, toCount(count), signalOf(options))),
  find: async (stream, fn, options) =>
    (await firstOf(matching(stream, fn, options)))[0],
  some: async (stream, fn, options) =>
    (await firstOf(matching(stream, fn, options))).length > 0,
  every: async (stream, fn, options) =>
    (await firstOf(matching(stream, fn, options, false))).length === 0,
  async forEach(stream, fn, options) {
    await firstOf(matching(stream, fn, options, null));
  },
  async toArray(stream, options) {
    const signal = signalOf(options);
    const chunks = [];
    for await (const chunk of stream) {
      checkSignal(signal);
      chunks.push(chunk);
    }
    return chunks;
  },
  compose(stream, next, options) {
    const signal = signalOf(options);
    const whole = require('internal/stream/compose').compose(stream, next);
    return signal ? addAbortSignal(signal, whole) : whole;
  },
};
