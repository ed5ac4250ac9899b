'use strict';
// Named channels, on which packages publish what they are doing. mininode
// itself publishes nothing.

const { validateFunction } = require('internal/validate');

const channels = new Map();

class Channel {
  #subscribers = [];

  constructor(name) {
    this.name = name;
  }

  get hasSubscribers() {
    return this.#subscribers.length > 0;
  }

  subscribe(subscriber) {
    validateFunction(subscriber, 'subscription');
    this.#subscribers = [...this.#subscribers, subscriber];
  }

  unsubscribe(subscriber) {
    const index = this.#subscribers.indexOf(subscriber);
    if (index >= 0) this.#subscribers = this.#subscribers.toSpliced(index, 1);
    return index >= 0;
  }

  // A subscriber's exception is not the publisher's affair.
  publish(message) {
    for (const subscriber of this.#subscribers) {
      try {
        subscriber(message, this.name);
      } catch (error) {
        process.nextTick(() => {
          throw error;
        });
      }
    }
  }
}

function channel(name) {
  if (!channels.has(name)) channels.set(name, new Channel(name));
  return channels.get(name);
}

const STAGES = ['start', 'end', 'asyncStart', 'asyncEnd', 'error'];

// One channel for each stage of an operation.
class TracingChannel {
  constructor(name) {
    for (const stage of STAGES) {
      this[stage] = channel(`tracing:${name}:${stage}`);
    }
  }

  get hasSubscribers() {
    return STAGES.some((stage) => this[stage].hasSubscribers);
  }

  subscribe(subscribers) {
    for (const stage of STAGES.filter((name) => subscribers[name])) {
      this[stage].subscribe(subscribers[stage]);
    }
  }

  unsubscribe(subscribers) {
    return STAGES.filter((stage) => subscribers[stage])
      .map((stage) => this[stage].unsubscribe(subscribers[stage]))
      .every(Boolean);
  }

  #fail(context, error) {
    context.error = error;
    this.error.publish(context);
    throw error;
  }

  #around(context, call) {
    this.start.publish(context);
    try {
      return call();
    } catch (error) {
      return this.#fail(context, error);
    } finally {
      this.end.publish(context);
    }
  }

  traceSync(operation, context = {}, self = undefined, ...args) {
    if (!this.hasSubscribers) return operation.apply(self, args);
    return this.#around(context, () => {
      context.result = operation.apply(self, args);
      return context.result;
    });
  }

  tracePromise(operation, context = {}, self = undefined, ...args) {
    if (!this.hasSubscribers) return operation.apply(self, args);
    return Promise.resolve(
      this.#around(context, () => operation.apply(self, args)),
    )
      .then(
        (result) => Object.assign(context, { result }).result,
        (error) => this.#fail(context, error),
      )
      .finally(() => {
        this.asyncStart.publish(context);
        this.asyncEnd.publish(context);
      });
  }
}

module.exports = {
  Channel,
  channel,
  hasSubscribers: (name) => channel(name).hasSubscribers,
  subscribe: (name, subscriber) => channel(name).subscribe(subscriber),
  tracingChannel: (name) => new TracingChannel(name),
  unsubscribe: (name, subscriber) => channel(name).unsubscribe(subscriber),
};
