'use strict';
// The shell of modules/http_reader.h: a socket's bytes in, messages out.

const { Handle } = require('internal/net/handle');
const { nextTick } = require('internal/process/tasks');
const natives = binding('http');

const { WAIT, HEAD, BODY, END, HAS_BODY, next } = natives;
// Where bindings/http.c leaves its numbers.
const [EVENT, FLAGS, POSITION, SIZE] = [0, 1, 2, 3];
const NOTHING = Buffer.alloc(0);

// Every socket's bytes arrive here, and stay only until its callback returns.
const inbox = Buffer.alloc(natives.inboxSize);
natives.setInbox(inbox);

// A state is large, so a connection has one only while it is in mid-message.
const spareStates = [];
const MOST_SPARE = 16;

// Calls its listener's onBegin(), onHead(fields, flags), onBody(chunk),
// onEnd(trailers), onError(code) and onInputEnd().
class Reader {
  #state = null;
  #handle = null;
  #bytes = NOTHING; // What lies from #position to #end has yet to be parsed.
  #position = 0;
  #end = 0;
  #isParsing = false;
  #isPaused = false;
  #isStopped = false;
  #isInputOver = false;
  #mayEnd = false; // A body may be over with no more bytes to come.

  constructor(socket, kind, listener) {
    this.socket = socket;
    this.kind = kind;
    this.listener = listener;
    socket.on('end', this.#onInputEnd);
  }

  // Reads as any program would.
  listen() {
    this.socket.on('data', this.#onData).resume();
  }

  // Takes the bytes before they become a Buffer, if the socket is a real one
  // that has delivered none yet.
  borrow() {
    const { socket } = this;
    const handle = socket._handle;
    if (!(handle instanceof Handle) || socket.readableLength > 0) {
      this.listen();
      return;
    }
    this.#handle = handle;
    handle.onData = (size) => {
      socket._unrefTimer();
      if (socket.listenerCount('data') > 0) {
        socket.emit('data', Buffer.from(inbox.subarray(0, size)));
      }
      this.#feed(inbox, size);
    };
    natives.borrow(handle.id, true);
    socket.read(0);
  }

  get isInMessage() {
    return this.#state !== null;
  }

  get hasUnparsed() {
    return this.#position < this.#end;
  }

  pause() {
    this.#setPaused(true);
  }

  resume() {
    if (!this.#isPaused) return;
    this.#setPaused(false);
    nextTick(() => this.#parse());
  }

  // Parses all that has arrived, even if the listener asks for a pause.
  parseRest() {
    while (this.hasUnparsed && !this.#isStopped && !this.#isParsing) {
      this.#isPaused = false;
      this.#parse();
    }
  }

  // From now on, bytes are read and thrown away.
  stop() {
    this.#isStopped = true;
    if (this.#state !== null) {
      this.#state.fill(0, 0, natives.resetSize / 4);
      this.#giveStateBack();
    }
    this.resume();
  }

  // Gives the socket back. Returns the bytes that have not been parsed.
  release() {
    const rest = Buffer.from(this.#bytes.subarray(this.#position, this.#end));
    this.#isInputOver = false;
    this.#position = this.#end;
    this.stop();
    this.socket.off('data', this.#onData).off('end', this.#onInputEnd);
    if (this.#handle !== null) {
      natives.borrow(this.#handle.id, false);
      this.#handle.onData = Handle.prototype.onData;
    }
    return rest;
  }

  #onData = (chunk) => this.#feed(chunk, chunk.length);

  #onInputEnd = () => {
    this.#isInputOver = true;
    this.#parse();
  };

  #setPaused(isPaused) {
    this.#isPaused = isPaused;
    if (this.socket.destroyed) return;
    if (this.#handle !== null) this.#handle.setReading(!isPaused);
    else this.socket[isPaused ? 'pause' : 'resume']();
  }

  #feed(bytes, size) {
    if (this.#isStopped) return;
    if (this.hasUnparsed) {
      const rest = this.#bytes.subarray(this.#position, this.#end);
      this.#hold(Buffer.concat([rest, bytes.subarray(0, size)]));
    } else {
      this.#hold(bytes, size);
    }
    this.#parse();
  }

  #hold(bytes, size = bytes.length) {
    this.#bytes = bytes;
    this.#position = 0;
    this.#end = size;
  }

  // A listener may throw, and the program survive it. Then parsing carries on
  // from a tick.
  #parse() {
    if (this.#isParsing) return;
    let hasThrown = true;
    this.#isParsing = true;
    try {
      while (this.#hasWork()) this.#step();
      hasThrown = false;
    } finally {
      this.#isParsing = false;
      this.#keepRest();
      if (hasThrown) nextTick(() => this.#parse());
    }
    if (this.#isInputOver && !this.hasUnparsed) {
      this.#isInputOver = false;
      this.listener.onInputEnd();
    }
  }

  #hasWork() {
    if (this.#isStopped) return false;
    return this.hasUnparsed ? !this.#isPaused : this.#mayEnd;
  }

  #keepRest() {
    if (this.#isStopped || !this.hasUnparsed) {
      this.#hold(NOTHING, 0);
    } else if (this.#bytes === inbox) {
      this.#hold(Buffer.from(inbox.subarray(this.#position, this.#end)));
    }
  }

  #step() {
    const { listener } = this;
    if (this.#state === null) {
      this.#state = spareStates.pop() ?? new Int32Array(natives.stateSize / 4);
      listener.onBegin();
    }
    const state = this.#state;
    const bytes = this.#bytes;
    const text = next(state, this.kind, bytes, this.#position, this.#end);
    const event = state[EVENT];
    this.#position = state[POSITION];
    this.#mayEnd = event === BODY;
    if (event === HEAD) {
      const flags = state[FLAGS];
      if (!(flags & HAS_BODY)) this.#giveStateBack();
      listener.onHead(text, flags);
    } else if (event === BODY) {
      const body = bytes.subarray(this.#position - state[SIZE], this.#position);
      listener.onBody(bytes === inbox ? Buffer.from(body) : body);
    } else if (event === END) {
      this.#giveStateBack();
      listener.onEnd(text);
    } else if (event !== WAIT) {
      this.stop();
      listener.onError(text);
    }
  }

  #giveStateBack() {
    if (spareStates.length < MOST_SPARE) spareStates.push(this.#state);
    this.#state = null;
  }
}

module.exports = { Reader };
