'use strict';
// mininode's client, against Node as an HTTP and an HTTPS server.

const assert = require('node:assert/strict');
const { once } = require('node:events');
const fs = require('node:fs');
const http = require('node:http');
const https = require('node:https');
const net = require('node:net');
const { after, before, test } = require('node:test');
const support = require('../../../autograder/tests/support');

const { MININODE, folderWith, programFile, run } = support;
const folder = folderWith({});
const pem = (name) => fs.readFileSync(`${folder}/${name}.pem`, 'utf8');
const servers = [];
const requests = [];

// Makes each request in turn, and prints how each one went.
const CLIENT = programFile(`(async () => {
  for (const [url, options] of JSON.parse(process.argv[2])) {
    const { request } = require(url.split(':')[0]);
    const req = request(url, options).end('x'.repeat(options?.size ?? 0));
    await new Promise((go, stop) => req.on('response', go).on('error', stop))
      .then((res) => res.toArray())
      .then((chunks) => [Buffer.concat(chunks).length, req.reusedSocket])
      .then((facts) => console.log(...facts), (error) => console.log(error.code));
  }
})();`);

async function ask(list, env = {}) {
  const result = await run(MININODE, [CLIENT, JSON.stringify(list)], { env });
  assert.deepEqual([result.code, result.stderr], [0, '']);
  return result.stdout.trim().split('\n');
}

async function certify(name, ...more) {
  const command = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -noenc
    -subj /CN=${name} -keyout ${name}-key.pem -out ${name}.pem`.split(/\s+/);
  const openssl = fs.realpathSync('build/toolchain/bin/openssl');
  const result = await run(openssl, [...command, ...more], { cwd: folder });
  assert.equal(result.code, 0, result.stderr);
}

before(async () => {
  const signed = ['-CA', 'ca.pem', '-CAkey', 'ca-key.pem'];
  const past = '-not_before 20200101000000Z -not_after 20200102000000Z';
  const ours = ['-addext', 'subjectAltName=DNS:localhost,IP:127.0.0.1'];
  await certify('ca');
  await certify('good', ...signed, ...ours);
  await certify('expired', ...signed, ...ours, ...past.split(' '));
  await certify('other', ...signed, '-addext', 'subjectAltName=DNS:other.test');
  await certify('unsigned', ...ours);
});
after(() => {
  for (const server of servers) server.close();
});

function echo(req, res) {
  requests.push(req.socket.servername);
  req.pipe(res);
}

async function listen(server, scheme) {
  servers.push(server);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `${scheme}://127.0.0.1:${server.address().port}/`;
}

function secure(name) {
  const options = { cert: pem(name), key: pem(`${name}-key`) };
  return listen(https.createServer(options, echo), 'https');
}

test('bodies go both ways, and the socket is used again', async () => {
  const plain = await listen(http.createServer(echo), 'http');
  for (const url of [plain, await secure('good')]) {
    const options = { ca: pem('ca'), method: 'POST' };
    const list = [3e6, 0].map((size) => [url, { ...options, size }]);
    assert.deepEqual(await ask(list), ['3000000 false', '0 true']);
  }
});

test('an authority may come from the environment', async () => {
  const url = (await secure('good')).replace('127.0.0.1', 'localhost');
  for (const name of ['NODE_EXTRA_CA_CERTS', 'SSL_CERT_FILE']) {
    const env = { [name]: `${folder}/ca.pem` };
    assert.deepEqual(await ask([[url, { family: 4 }]], env), ['0 false']);
    assert.equal(requests.at(-1), 'localhost');
  }
});

test('a server that cannot prove its name is told nothing', async () => {
  const ca = pem('ca');
  const [good, other] = [await secure('good'), await secure('other')];
  requests.length = 0;
  const outcomes = await ask([
    [good],
    [good, { ca: pem('unsigned') }],
    [await secure('unsigned'), { ca }],
    [await secure('expired'), { ca }],
    [other, { ca }],
    [other.replace('127.0.0.1', 'localhost'), { ca, family: 4 }],
    [good, { ca, servername: 'other.test' }],
    [other, { ca, servername: '.test' }],
    [await listen(http.createServer(echo), 'https'), { ca }],
  ]);
  assert.deepEqual(outcomes, [
    ...Array(2).fill('UNABLE_TO_GET_ISSUER_CERT_LOCALLY'),
    'DEPTH_ZERO_SELF_SIGNED_CERT',
    'CERT_HAS_EXPIRED',
    ...Array(3).fill('ERR_TLS_CERT_ALTNAME_INVALID'),
    'ERR_INVALID_ARG_VALUE',
    'EPROTO',
  ]);
  assert.deepEqual(requests, []);
});

test('a socket that was not verified is not lent to a stricter request', async () => {
  const url = await secure('unsigned');
  const outcomes = await ask([[url, { rejectUnauthorized: false }], [url]]);
  assert.deepEqual(outcomes, ['0 false', 'DEPTH_ZERO_SELF_SIGNED_CERT']);
});

test('a response that is malformed, ambiguous or cut short is an error', async () => {
  const OK = 'HTTP/1.1 200 OK\r\n';
  const REPLIES = {
    'HTTP/1.1 20 OK\r\n\r\n': 'HPE_INVALID_CONSTANT',
    [`${OK}Content-Length: 1\r\nContent-Length: 2\r\n\r\nab`]:
      'HPE_UNEXPECTED_CONTENT_LENGTH',
    [`${OK}A: ${'x'.repeat(20_000)}`]: 'HPE_HEADER_OVERFLOW',
    [`${OK}Content-Length: 2\r\n\r\na`]: 'ECONNRESET',
    [`${OK}\r\n${'x'.repeat(300_000)}`]: '300000 false',
  };
  const list = [];
  for (const reply of Object.keys(REPLIES)) {
    const server = net.createServer((socket) =>
      socket.on('error', () => {}).once('data', () => socket.end(reply)),
    );
    list.push([await listen(server, 'http')]);
  }
  assert.deepEqual(await ask(list), Object.values(REPLIES));
});
