'use strict';
// Stream: the class from before streams had buffers, and the base of the rest.

const EventEmitter = require('events');

// None of the stream classes is a `class`: packages subclass them with call().
function Stream(options) {
  EventEmitter.call(this, options);
}

function inherit(Child, Parent) {
  Object.setPrototypeOf(Child.prototype, Parent.prototype);
  Object.setPrototypeOf(Child, Parent);
}
inherit(Stream, EventEmitter);

// Some emitters on npm are older than prependListener().
function listenFirst(emitter, event, listener) {
  if (typeof emitter.prependListener === 'function') {
    emitter.prependListener(event, listener);
    return;
  }
  const others = [...emitter.listeners(event)];
  for (const other of others) emitter.removeListener(event, other);
  for (const each of [listener, ...others]) emitter.on(event, each);
}

// Listeners that are added one by one and removed together.
class Listeners {
  #added = [];

  on(emitter, event, listener) {
    this.#added.push({ emitter, event, listener });
    emitter.on(event, listener);
  }

  onFirst(emitter, event, listener) {
    this.#added.push({ emitter, event, listener });
    listenFirst(emitter, event, listener);
  }

  remove(matches = () => true) {
    const leaving = this.#added.filter(matches);
    this.#added = this.#added.filter((entry) => !leaving.includes(entry));
    for (const { emitter, event, listener } of leaving) {
      emitter.removeListener(event, listener);
    }
  }
}

Stream.prototype.pipe = function pipe(destination, options) {
  const listeners = new Listeners();
  const undo = () => listeners.remove();
  listeners.on(this, 'data', (chunk) => {
    const isFull = destination.writable && destination.write(chunk) === false;
    if (isFull) this.pause?.();
  });
  listeners.on(destination, 'drain', () => {
    if (this.readable) this.resume?.();
  });
  if (!destination._isStdio && options?.end !== false) {
    let isOver = false;
    const conclude = (method) => () => {
      if (isOver) return;
      isOver = true;
      destination[method]?.();
    };
    listeners.on(this, 'end', conclude('end'));
    listeners.on(this, 'close', conclude('destroy'));
  }
  for (const side of [this, destination]) {
    listeners.onFirst(side, 'error', (error) => {
      undo();
      if (side.listenerCount?.('error') === 0) side.emit('error', error);
    });
    listeners.on(side, 'close', undo);
  }
  listeners.on(this, 'end', undo);
  destination.emit('pipe', this);
  return destination;
};

module.exports = { Listeners, Stream, inherit };
