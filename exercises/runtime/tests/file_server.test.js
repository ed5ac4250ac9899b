'use strict';
// The file server that ends the book, run as the chapter runs it.

const assert = require('node:assert/strict');
const { execFileSync } = require('node:child_process');
const { randomBytes } = require('node:crypto');
const { once } = require('node:events');
const fs = require('node:fs');
const http = require('node:http');
const { tmpdir } = require('node:os');
const { buffer } = require('node:stream/consumers');
const { after, before, test } = require('node:test');
const { gunzipSync } = require('node:zlib');
const { LOOPBOOK } = require('../../../autograder/tests/support');
const { startListening } = require('./listening');

const top = fs.mkdtempSync(`${tmpdir()}/loopbook-`);
const root = `${top}/public`;
const noise = randomBytes(300000);
let server;

before(async () => {
  fs.mkdirSync(`${root}/inner`, { recursive: true });
  fs.mkdirSync(`${root}-not`);
  fs.writeFileSync(`${top}/secret`, 'secret');
  fs.writeFileSync(`${root}-not/secret`, 'secret');
  fs.writeFileSync(`${root}/index.html`, 'home');
  fs.writeFileSync(`${root}/inner/a é.bin`, noise);
  fs.writeFileSync(`${root}/huge`, '');
  fs.truncateSync(`${root}/huge`, 2 ** 30);
  fs.symlinkSync('index.html', `${root}/alias`);
  fs.symlinkSync('../secret', `${root}/leak`);
  fs.symlinkSync(top, `${root}/up`);
  execFileSync('mkfifo', [`${root}/fifo`]);
  const program = 'chapters/15-capstone/examples/server.js';
  const args = ['run', program, '--only=capstone', '--from=solutions'];
  server = await startListening(LOOPBOOK, [...args, '--', root, '0']);
});

after(() => {
  server?.stop();
  fs.rmSync(top, { recursive: true });
});

async function ask(path, options) {
  const target = { host: '127.0.0.1', port: server.port, agent: false, path };
  const request = http.request({ ...target, ...options }).end();
  return (await once(request, 'response'))[0];
}

async function bodyOf(path, options) {
  return buffer(await ask(path, options));
}

test('it serves a file as it is, or gzipped if that is accepted', async () => {
  const path = '/inner/a%20%C3%A9.bin?query';
  const accepting = (value) => ({ headers: { 'Accept-Encoding': value } });
  assert.deepEqual(await bodyOf(path), noise);
  assert.deepEqual(await bodyOf(path, accepting('gzip;q=0')), noise);
  const zipped = await ask(path, accepting('br, gzip;q=0.5'));
  assert.equal(zipped.headers['content-encoding'], 'gzip');
  assert.deepEqual(gunzipSync(await buffer(zipped)), noise);
  assert.equal(`${await bodyOf('/')}`, 'home');
  assert.equal(`${await bodyOf('/alias')}`, 'home');
});

test('it serves nothing but the files under its root', async () => {
  const paths = `/../secret /inner/../../secret /%2e%2e/secret /..%2fsecret
    /%252e%252e/secret /..%5csecret /../public-not/secret /${top}/secret /leak
    /up/secret /index.html%00 /../secret%00/../public/index.html%00 /%ff /%
    /inner /fifo /missing`;
  for (const path of paths.split(/\s+/)) {
    assert.equal(`${await bodyOf(path)}`, 'Not Found\n', path);
  }
});

test('it refuses other methods, and names other than its own', async () => {
  assert.equal((await ask('/', { method: 'PUT' })).resume().statusCode, 405);
  const headers = { Host: 'localhost.example' };
  assert.equal((await ask('/', { headers })).resume().statusCode, 403);
});

test('it listens on 127.0.0.1 alone', () => {
  const port = server.port.toString(16).toUpperCase().padStart(4, '0');
  const table = fs.readFileSync('/proc/net/tcp', 'utf8');
  assert.match(table, new RegExp(` 0100007F:${port} 0{8}:0000 0A `));
});

test('a client that leaves half-way costs no descriptor', async () => {
  const descriptors = server.descriptors();
  for (let i = 0; i < 10; i++) {
    const headers = { 'Accept-Encoding': i % 2 ? 'gzip' : 'identity' };
    (await ask('/huge', { headers })).destroy();
  }
  assert.ok((await server.descriptorsOnceQuiet(descriptors)) <= descriptors);
  assert.doesNotMatch(server.errors(), /Error|Sanitizer/);
});
