'use strict';
// structuredClone, on the serializer that V8 has for the purpose.

const { DOMException } = require('internal/dom_exception');
const { missingArgs } = require('internal/errors');

function refusal(message) {
  return new DOMException(message, 'DataCloneError');
}

function copyOf(value) {
  try {
    return binding('clone').clone(value);
  } catch (error) {
    // Anything else was thrown by one of the value's own getters.
    const isRefusal = /could not be cloned\.$/.test(error?.message);
    throw isRefusal ? refusal(error.message) : error;
  }
}

function structuredClone(...args) {
  if (args.length === 0) throw missingArgs('value');
  const transfer = [...(args[1]?.transfer ?? [])];
  if (!transfer.every((item) => item instanceof ArrayBuffer)) {
    throw refusal('Found invalid object in transferList.');
  }
  const copy = copyOf(args[0]);
  for (const buffer of transfer) buffer.transfer(0);
  return copy;
}

module.exports = { structuredClone };
