'use strict';
// require('stream/consumers'): all of a stream, as one value.

const { Buffer } = require('buffer');

async function buffer(stream) {
  const parts = [];
  for await (const chunk of stream) {
    parts.push(Buffer.from(ArrayBuffer.isView(chunk) ? chunk : `${chunk}`));
  }
  return Buffer.concat(parts);
}

async function bytes(stream) {
  return new Uint8Array(await buffer(stream));
}

async function arrayBuffer(stream) {
  return (await bytes(stream)).buffer;
}

async function text(stream) {
  const decoder = new TextDecoder();
  let all = '';
  for await (const chunk of stream) {
    const isText = typeof chunk === 'string';
    all += isText ? chunk : decoder.decode(chunk, { stream: true });
  }
  return all + decoder.decode();
}

async function json(stream) {
  return JSON.parse(await text(stream));
}

module.exports = { arrayBuffer, buffer, bytes, json, text };
