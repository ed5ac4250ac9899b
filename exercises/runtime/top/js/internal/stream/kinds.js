'use strict';
// Questions about an object that may be our stream, a package's, or neither.
// Each returns null when the object gives no way to tell.

const mark = (name) => Symbol.for(`nodejs.stream.${name}`);
const DESTROYED = mark('destroyed');

function has(object, ...methods) {
  return methods.every((name) => typeof object?.[name] === 'function');
}

// A Writable has a pipe() too, which only fails.
function hasReadableSide(object) {
  if (!has(object, 'pipe', 'on')) return false;
  if (!object._writableState) return true;
  return !!object._readableState && object._readableState.readable !== false;
}

function hasWritableSide(object) {
  if (!has(object, 'write', 'on')) return false;
  return !object._readableState || object._writableState?.writable !== false;
}

function isStream(object) {
  if (object?._readableState || object?._writableState) return true;
  return has(object, 'on', 'write') || has(object, 'on', 'pipe');
}

function isAsyncIterable(object) {
  return has(object, Symbol.asyncIterator);
}

function isIterable(object) {
  return isAsyncIterable(object) || has(object, Symbol.iterator);
}

// An HTTP request on its way out.
function isRequest(object) {
  return has(object, 'setHeader', 'abort');
}

function anyState(stream) {
  return stream._writableState ?? stream._readableState;
}

function isDestroyed(stream) {
  if (!isStream(stream)) return null;
  const { destroyed, [DESTROYED]: isMarked } = stream;
  return !!(destroyed || isMarked || anyState(stream)?.destroyed);
}

// Has the last chunk been taken, whether or not 'end' has been emitted?
function isReadOut(stream) {
  const state = stream._readableState;
  if (!hasReadableSide(stream) || !state || state.errored) return false;
  return !!state.endEmitted || (state.ended === true && state.length === 0);
}

// Has the last chunk been written, whether or not 'finish' has been emitted?
function isWrittenOut(stream) {
  if (!hasWritableSide(stream)) return false;
  if (stream.writableFinished === true) return true;
  const state = stream._writableState;
  if (!state || state.errored) return false;
  return !!state.finished || (state.ended === true && state.length === 0);
}

function hasEmittedEnd(stream) {
  return isReadOut(stream) && !!stream._readableState.endEmitted;
}

function isReadable(stream) {
  const claim = stream?.[mark('readable')] ?? null;
  if (claim !== null || typeof stream?.readable !== 'boolean') return claim;
  if (isDestroyed(stream) || !hasReadableSide(stream)) return false;
  return stream.readable && !hasEmittedEnd(stream);
}

function isWritable(stream) {
  const claim = stream?.[mark('writable')] ?? null;
  if (claim !== null || typeof stream?.writable !== 'boolean') return claim;
  if (isDestroyed(stream) || !hasWritableSide(stream)) return false;
  const hasEnded = stream.writableEnded || stream._writableState?.ended;
  return stream.writable && !hasEnded;
}

function errorOf(stream) {
  return stream._writableState?.errored || stream._readableState?.errored;
}

function isErrored(stream) {
  if (!stream) return false;
  const state = stream._readableState ?? stream._writableState;
  return !!(stream[mark('errored')] ?? state?.errorEmitted ?? state?.errored);
}

function isDisturbed(stream) {
  const wasUsed = stream?.readableDidRead || stream?.readableAborted;
  return !!(stream?.[mark('disturbed')] ?? wasUsed);
}

module.exports = {
  DESTROYED,
  anyState,
  errorOf,
  has,
  hasEmittedEnd,
  hasReadableSide,
  hasWritableSide,
  isAsyncIterable,
  isDestroyed,
  isDisturbed,
  isErrored,
  isIterable,
  isReadOut,
  isReadable,
  isRequest,
  isStream,
  isWritable,
  isWrittenOut,
};
