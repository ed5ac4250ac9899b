'use strict';
// mininode's HTTP server against curl, Node and clients that misbehave; and its
// order of events against Node's.

const assert = require('node:assert/strict');
const { spawn } = require('node:child_process');
const { randomBytes } = require('node:crypto');
const { once } = require('node:events');
const net = require('node:net');
const { after, before, test } = require('node:test');
const { setTimeout: sleep } = require('node:timers/promises');
const { MININODE, run } = require('../../../autograder/tests/support');

const PROGRAMS = 'exercises/runtime/tests/programs';
const children = [];
let port;

async function startServer(options) {
  const args = [`${PROGRAMS}/http_server.js`, JSON.stringify(options)];
  const child = spawn(MININODE, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  children.push(child);
  return Number(`${await once(child.stdout, 'data')}`);
}
before(async () => {
  port = await startServer({});
});
after(() => {
  for (const child of children) child.kill();
});

const url = (path) => `http://127.0.0.1:${port}${path}`;
const get = (path, more = '') =>
  `GET ${path} HTTP/1.1\r\nHost: a\r\n${more}\r\n`;
const post = (headers, body) =>
  `POST / HTTP/1.1\r\nHost: a\r\n${headers.join('\r\n')}\r\n\r\n${body}`;
const count = async () => (await fetch(url('/count'))).json();

function send(text, to = port) {
  const socket = net.connect(to, '127.0.0.1');
  socket.write(text, 'latin1');
  return socket;
}

// Resolves only when the server closes the connection.
async function statusesOf(text, to) {
  const reply = (await send(text, to).toArray()).join('');
  return [...reply.matchAll(/HTTP\/1\.1 (\d+)/g)].map((match) => +match[1]);
}

async function until(isSo) {
  while (!isSo(await count())) await sleep(10);
}

test('both sides see the events that they see on Node', async () => {
  const file = `${PROGRAMS}/http_events.js`;
  const [ours, nodes] = await Promise.all([
    run(MININODE, [file]),
    run(process.execPath, [file]),
  ]);
  assert.match(nodes.stdout, /client: hi\n$/);
  assert.deepEqual(ours, nodes);
});

test('curl keeps a connection alive, and uploads in chunks', async () => {
  const curl = (args, input) =>
    run('curl', ['-sS', '--noproxy', '*', ...args], { input });
  const twice = await curl(['-w', ' %{num_connects};', url('/a'), url('/b')]);
  assert.equal(twice.stdout, 'hello /a 1;hello /b 0;');
  const text = 'line\n'.repeat(50_000);
  assert.equal((await curl(['-T', '-', url('/echo')], text)).stdout, text);
});

test("Node's client gets a large body back whole", async () => {
  const body = randomBytes(8 << 20);
  const response = await fetch(url('/echo'), { method: 'POST', body });
  assert.ok(body.equals(await response.bytes()));
});

const CHUNKED = 'Transfer-Encoding: chunked';
const REFUSED = {
  'no request at all': '\x16\x03\x01\r\n',
  'an unknown method': 'BREW / HTTP/1.1\r\nHost: a\r\n\r\n',
  'a target that is no path': get('x'),
  'a bare LF': 'GET / HTTP/1.1\nHost: a\n\n',
  'a folded header': get('/', 'A: b\r\n c\r\n'),
  'a space before a colon': post(['Content-Length : 1'], 'x'),
  'no Host': 'GET / HTTP/1.1\r\n\r\n',
  'two Hosts': get('/', 'Host: b\r\n'),
  'two lengths': post(['Content-Length: 1', 'Content-Length: 1'], 'x'),
  'a list of lengths': post(['Content-Length: 1, 1'], 'x'),
  'a signed length': post(['Content-Length: +1'], 'x'),
  'an empty length': post(['Content-Length:'], ''),
  'a huge length': post([`Content-Length: ${2n ** 64n + 1n}`], 'x'),
  'a length, then chunks': post(['Content-Length: 5', CHUNKED], '0\r\n\r\n'),
  'chunks, then a length': post([CHUNKED, 'Content-Length: 5'], '0\r\n\r\n'),
  'another coding': post([`${CHUNKED}, identity`], '0\r\n\r\n'),
  'chunks in HTTP/1.0': post([CHUNKED], '0\r\n\r\n').replace('1.1', '1.0'),
  'a bad chunk size': post([CHUNKED], '0x1\r\nx\r\n0\r\n\r\n'),
  'a huge chunk size': post([CHUNKED], '10000000000000000\r\n\r\n'),
  'a chunk that overruns': post([CHUNKED], '1\r\nxx\r\n0\r\n\r\n'),
  'a length in a trailer': post([CHUNKED], '0\r\nContent-Length: 1\r\n\r\n'),
};
for (const [what, text] of Object.entries(REFUSED)) {
  test(`${what} gets 400, and nothing after it is served`, async () => {
    assert.deepEqual(await statusesOf(text + get('/')), [400]);
  });
}

test('a head may have 16 KiB and no more', async () => {
  const head = (size) => {
    const bare = get('/', 'Connection: close\r\nA: \r\n');
    return bare.replace('A: ', `A: ${'x'.repeat(size - bare.length)}`);
  };
  assert.deepEqual(await statusesOf(head(16384)), [200]);
  assert.deepEqual(await statusesOf(head(16385)), [431]);
  assert.deepEqual(await statusesOf(head(1 << 20)), [431]);
});

test('a refusal waits for the answers ahead of it', async () => {
  assert.deepEqual(await statusesOf(`${get('/slow')}?\r\n`), [200, 400]);
});

test('a long pipeline is answered in full, though handlers throw', async () => {
  const text = get('/slow') + (get('/') + get('/throw')).repeat(1000);
  const statuses = await statusesOf(text + get('/', 'Connection: close\r\n'));
  assert.deepEqual(statuses, Array(2002).fill(200));
});

test('a client that stalls is timed out', async () => {
  const hasty = await startServer({
    connectionsCheckingInterval: 10,
    headersTimeout: 200,
    requestTimeout: 300,
    keepAliveTimeout: 50,
    keepAliveTimeoutBuffer: 0,
  });
  const texts = ['', 'GET / HT', post(['Content-Length: 2'], 'x'), get('/')];
  const statuses = await Promise.all(texts.map((t) => statusesOf(t, hasty)));
  assert.deepEqual(statuses, [[408], [408], [408], [200]]);
});

test('a client that never reads is not read from', async () => {
  const { started } = await count();
  const socket = send(get('/big').repeat(1000));
  await until((now) => now.started > started);
  await sleep(50);
  assert.ok((await count()).started - started < 100);
  socket.destroy();
  await until((now) => now.unclosed === 0);
});

test('clients that vanish leave nothing open', async () => {
  const { started, descriptors } = await count();
  const texts = [get('/never').repeat(2), post([CHUNKED], '5\r\nx'), 'GET'];
  const sockets = Array.from({ length: 90 }, (_, i) => send(texts[i % 3]));
  await until((now) => now.started === started + 90);
  for (const socket of sockets.splice(45)) socket.resetAndDestroy();
  for (const socket of sockets) socket.destroy();
  // The client that counts may have opened one more.
  await until((now) => !now.unclosed && now.descriptors <= descriptors + 1);
});

test('damaged messages are read alike, whole or in pieces', async () => {
  const { code, stdout, stderr } = await run('build/bin/http_fuzz', [1, 10000]);
  assert.equal(code, 0, stdout + stderr);
  assert.match(stdout, /^\d{4,} heads, \d{4,} ends, \d{4,} errors\n$/);
});
