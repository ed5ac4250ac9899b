'use strict';
// mininode as a TCP server under load, with real Node as its clients. With
// FULL_LOAD=1, the sizes are those that the manual quotes.

const assert = require('node:assert/strict');
const { once } = require('node:events');
const net = require('node:net');
const { text } = require('node:stream/consumers');
const { test } = require('node:test');
const { setTimeout: sleep } = require('node:timers/promises');
const { MININODE } = require('../../../autograder/tests/support');
const { startListening } = require('./listening');

const [BYTES, AT_ONCE, DROPPED] = process.env.FULL_LOAD
  ? [2 ** 30, 1000, 100000]
  : [2 ** 26, 200, 2000];

const connect = ({ port }) => net.connect(port, '127.0.0.1');

// The first connection makes libuv set a descriptor aside.
async function startServer(t) {
  const program = 'exercises/runtime/tests/programs/net_server.js';
  const server = await startListening(MININODE, [program]);
  t.after(server.stop);
  assert.equal(await text(connect(server).end('hello')), 'hello');
  return server;
}

for (const kind of ['file', 'stream']) {
  test(`a slow client holds back a ${kind}`, async (t) => {
    const server = await startServer(t);
    const idle = server.megabytes('VmRSS');
    const client = connect(server);
    client.write(`${kind} ${BYTES}`);
    await sleep(200);
    let count = 0;
    for await (const _ of client) if (++count % 8 === 0) await sleep(1);
    const growth = server.megabytes('VmHWM') - idle;
    t.diagnostic(`${growth.toFixed(1)} MB above ${idle.toFixed(1)} MB`);
    assert.equal(client.bytesRead, BYTES);
    assert.ok(growth < 30, `it grew by ${growth} MB`);
  });
}

test('many connections at once are all served', async (t) => {
  const server = await startServer(t);
  const clients = Array.from({ length: AT_ONCE }, () => connect(server));
  await Promise.all(clients.map((client) => once(client, 'connect')));
  const answers = clients.map((client, i) => text(client.end(`${i}`)));
  assert.deepEqual(await Promise.all(answers), Object.keys(clients));
});

// Some say nothing, some are answered, and some leave during a download.
async function dropMany(server, count) {
  const dropInTurn = async () => {
    for (let i = 0; i < count / 20; i++) {
      const client = connect(server);
      await once(client, 'connect');
      if (i % 2 === 0) {
        client.write(i % 10 === 0 ? 'file 1000000000' : 'hello');
        await once(client, 'data');
      }
      client.resetAndDestroy();
    }
  };
  await Promise.all(Array.from({ length: 20 }, dropInTurn));
}

test('dropped connections leave nothing behind', async (t) => {
  const server = await startServer(t);
  const descriptors = server.descriptors();
  const sizes = [];
  for (let round = 0; round < 10; round++) {
    await dropMany(server, DROPPED / 10);
    assert.ok((await server.descriptorsOnceQuiet(descriptors)) <= descriptors);
    sizes.push(Math.round(server.megabytes('VmRSS')));
  }
  t.diagnostic(`${descriptors} descriptors; MB by round: ${sizes.join(' ')}`);
  assert.ok(sizes[9] - sizes[4] < 15, `MB by round: ${sizes}`);
  assert.equal(server.errors(), '');
});
