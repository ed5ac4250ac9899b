'use strict';
// The error of the web's APIs, told apart by its `name`.

// The names old enough to have a number too.
const CODES = {
  IndexSizeError: 1,
  HierarchyRequestError: 3,
  WrongDocumentError: 4,
  InvalidCharacterError: 5,
  NoModificationAllowedError: 7,
  NotFoundError: 8,
  NotSupportedError: 9,
  InUseAttributeError: 10,
  InvalidStateError: 11,
  SyntaxError: 12,
  InvalidModificationError: 13,
  NamespaceError: 14,
  InvalidAccessError: 15,
  TypeMismatchError: 17,
  SecurityError: 18,
  NetworkError: 19,
  AbortError: 20,
  URLMismatchError: 21,
  QuotaExceededError: 22,
  TimeoutError: 23,
  InvalidNodeTypeError: 24,
  DataCloneError: 25,
};

class DOMException extends Error {
  #name;

  // `options` is a name, or an object with a `name` and a `cause`.
  constructor(message = '', options = 'Error') {
    const isBag = typeof options === 'object' && options !== null;
    super(`${message}`, isBag ? options : undefined);
    this.#name = `${isBag ? (options.name ?? 'Error') : options}`;
    Error.captureStackTrace(this, new.target);
  }

  // V8 reads the name before the constructor has set it.
  get name() {
    return #name in this ? this.#name : 'Error';
  }

  get code() {
    return Object.hasOwn(CODES, this.name) ? CODES[this.name] : 0;
  }

  get [Symbol.toStringTag]() {
    return 'DOMException';
  }
}

module.exports = { DOMException };
