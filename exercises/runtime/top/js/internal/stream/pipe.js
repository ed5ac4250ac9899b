'use strict';
// pipe() and unpipe(): the shell of modules/pipe.h.

const { nextTick } = require('internal/process/tasks');
const { Listeners } = require('internal/stream/legacy');
const { fail } = require('internal/stream/life');
const { MEMORY, Memory, exposeFields } = require('internal/stream/state');
const natives = binding('stream');

// Only its listeners hold a pipe, so it lives as long as they do.
class Pipe {
  [MEMORY] = new Memory(natives.pipeSize);
  listeners = new Listeners();

  constructor(source, destination) {
    this.source = source;
    this.destination = destination;
    this.state = source._readableState;
  }

  // A JavaScript function that calls the C listener with this number.
  listenerFor(code) {
    return (value) => natives.pipeEvent(this, this[MEMORY], code, value);
  }
}
exposeFields(Pipe, 'pipe');

function pipe(destination, options) {
  const state = this._readableState;
  const made = new Pipe(this, destination);
  made.endsDestination = options?.end !== false && !destination._isStdio;
  made.sourceHadEnded = state.endEmitted;
  state.hasManyPipes ||= state.pipes.length > 0;
  state.pipes.push(destination);

  // Two pipes may join the same pair, and one unpipe() undoes one of them.
  const onUnpipe = (source, claim) => {
    if (source !== this || claim?.hasUnpiped !== false) return;
    claim.hasUnpiped = true;
    destination.removeListener('unpipe', onUnpipe);
    natives.pipeClose(made, made[MEMORY]);
  };
  destination.on('unpipe', onUnpipe);
  natives.pipeOpen(made, made[MEMORY]);
  return destination;
}

function unpipe(destination) {
  const { pipes } = this._readableState;
  const index = destination ? pipes.indexOf(destination) : 0;
  if (index < 0 || pipes.length === 0) return this;
  const leaving = pipes.splice(index, destination ? 1 : pipes.length);
  if (pipes.length === 0) this.pause();
  for (const each of leaving) each.emit('unpipe', this, { hasUnpiped: false });
  return this;
}

Object.assign(natives.shell, {
  pipeOn(side, event, code, isFirst) {
    const add = isFirst ? 'onFirst' : 'on';
    this.listeners[add](this[side], event, this.listenerFor(code));
  },
  pipeOff(side, event) {
    this.listeners.remove(
      (entry) => entry.emitter === this[side] && entry.event === event,
    );
  },
  pipeLater(code) {
    nextTick(this.listenerFor(code));
  },
  pipeCall(side, method) {
    this[side][method]();
  },
  pipeWrite(chunk) {
    try {
      return this.destination.write(chunk) !== false;
    } catch (error) {
      this.destination.destroy(error);
      return true;
    }
  },
  pipeUnpipe() {
    this.source.unpipe(this.destination);
  },
  pipeHold() {
    const { state, destination } = this;
    if (!state.pipes.includes(destination)) return;
    state.holders ??= new Set();
    if (state.pipes.length === 1 && state.hasManyPipes) {
      state.hasManyPipes = false;
      state.holders.clear();
    }
    state.holders.add(destination);
  },
  pipeRelease() {
    this.state.holders?.delete(this.destination);
  },
  pipeSourceMayGoOn() {
    return !this.state.holders?.size && this.state.dataListening;
  },
  pipeSourceIsFlowing() {
    return this.state.flowing;
  },
  pipeDestinationIsFull() {
    return this.destination.writableNeedDrain === true;
  },
  pipeIsOwedDrain() {
    const needsDrain = this.destination._writableState?.needDrain ?? true;
    return needsDrain && this.state.awaitDrainWriters !== null;
  },
  pipeAnnounce() {
    this.destination.emit('pipe', this.source);
  },
  pipePassErrorOn(error) {
    const { destination } = this;
    if (destination.listenerCount('error') > 0) return;
    const state = destination._writableState ?? destination._readableState;
    if (state && !state.errorEmitted) fail(destination, error);
    else destination.emit('error', error);
  },
});

module.exports = { pipe, unpipe };
