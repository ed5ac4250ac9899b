'use strict';
// The client's end of a TLS connection: plain bytes on this side, and on the
// other a net.Socket that carries OpenSSL's records.

const { resetError } = require('internal/http/errors');
const { Duplex } = require('internal/stream/duplex');
const net = require('net');
const natives = binding('tls');

// To ignore one of these would trust more, or prove less, than was asked for.
const UNSUPPORTED = `cert checkServerIdentity ciphers crl key maxVersion
  minVersion pfx secureContext secureProtocol`.split(/\s+/);

function refuseUnsupported(options) {
  const name = UNSUPPORTED.find((each) => options[each] !== undefined);
  if (name === undefined) return;
  const { codedError } = require('internal/errors');
  const message = `The option '${name}' is not supported by mininode`;
  throw codedError(TypeError, 'ERR_INVALID_ARG_VALUE', message);
}

class SecureSocket extends Duplex {
  encrypted = true;
  authorized = false;
  authorizationError = null;
  #session;
  #raw;
  #isSecure = false;
  #whenSecure = null;

  constructor(options) {
    super({ allowHalfOpen: false });
    refuseUnsupported(options);
    const { ca, host, servername, rejectUnauthorized } = options;
    const name = servername || host;
    const authorities = ca ? [ca].flat().map((pem) => Buffer.from(pem)) : null;
    this.#raw = net.connect({ ...options, allowHalfOpen: true });
    this.#raw.on('connect', () => {
      this.#guard(() => {
        this.#session = {};
        const isStrict = rejectUnauthorized !== false;
        natives.open(
          this.#session,
          name,
          net.isIP(name),
          isStrict,
          authorities,
        );
      });
      this.emit('connect');
      this.#receive(Buffer.alloc(0));
    });
    this.#raw.on('data', (bytes) => this.#receive(bytes));
    this.#raw.on('end', () => this.#onEnd());
    this.#raw.on('error', (error) => this.destroy(error));
    this.#raw.on('timeout', () => this.emit('timeout'));
  }

  // Returns what `action` does, unless OpenSSL objects.
  #guard(action) {
    try {
      return this.destroyed ? undefined : action();
    } catch (error) {
      this.destroy(error);
      return undefined;
    }
  }

  #flush(callback) {
    const records = Buffer.from(natives.takeOutput(this.#session));
    if (records.length > 0) this.#raw.write(records, callback);
    else callback?.();
  }

  #receive(records) {
    const plain = this.#guard(() => natives.receive(this.#session, records));
    if (plain === undefined) return;
    this.#flush();
    if (!this.#isSecure && natives.isSecure(this.#session)) this.#onSecure();
    if (plain.byteLength > 0 && !this.push(Buffer.from(plain))) {
      this.#raw.pause();
    }
    if (!this.destroyed && natives.isOver(this.#session)) this.push(null);
  }

  #onSecure() {
    this.#isSecure = true;
    this.authorizationError = natives.verdict(this.#session);
    this.authorized = this.authorizationError === null;
    this.emit('secureConnect');
    this.#whenSecure?.();
  }

  #onEnd() {
    if (this.#isSecure) this.push(null);
    else this.destroy(resetError('Socket closed before TLS was established'));
  }

  // Nothing of the program's goes out until the server has proved who it is.
  #onceSecure(action) {
    if (this.#isSecure) this.#guard(action);
    else this.#whenSecure = () => this.#guard(action);
  }

  _read() {
    this.#raw.resume();
  }

  _writev(writes, callback) {
    this.#onceSecure(() => {
      const chunks = writes.map(({ chunk }) => chunk);
      natives.send(this.#session, Buffer.concat(chunks));
      this.#flush(callback);
    });
  }

  _final(callback) {
    this.#onceSecure(() => {
      natives.finish(this.#session);
      this.#flush();
      this.#raw.end(() => callback());
    });
  }

  _destroy(error, callback) {
    if (this.#session) natives.close(this.#session);
    this.#raw.destroy();
    callback(error);
  }

  destroySoon() {
    net.Socket.prototype.destroySoon.call(this);
  }

  setTimeout(ms, callback) {
    this.#raw.setTimeout(ms);
    return callback ? this.once('timeout', callback) : this;
  }

  static {
    for (const name of ['ref', 'unref', 'setNoDelay', 'setKeepAlive']) {
      SecureSocket.prototype[name] = function (...args) {
        this.#raw[name](...args);
        return this;
      };
    }
    const facts = `connecting localAddress localPort remoteAddress remoteFamily
      remotePort`.split(/\s+/);
    for (const name of facts) {
      Object.defineProperty(SecureSocket.prototype, name, {
        get() {
          return this.#raw[name];
        },
      });
    }
  }
}

module.exports = { SecureSocket };
