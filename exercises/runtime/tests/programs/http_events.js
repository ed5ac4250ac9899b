'use strict';
// Conversations between a server and a client in one process. What each side
// sees, and in what order, must be the same on mininode as on Node.

const http = require('http');
const net = require('net');
const { finished, pipeline, Readable } = require('stream');

const seen = { server: [], client: [] };
const server = (...words) => seen.server.push(words.join(' '));
const client = (...words) => seen.client.push(words.join(' '));
const done = (emitter, name) => new Promise((go) => emitter.once(name, go));
const CLOSE = 'Host: a\r\nConnection: close\r\n\r\n';

function watch(log, label, emitter, names) {
  for (const name of names.split(' ')) {
    emitter.on(name, (value) => log(label, name, value?.code ?? ''));
  }
}

function watchServer(req, res) {
  watch(server, 'req', req, 'aborted error end close');
  watch(server, 'res', res, 'error finish close');
}

function attempt(log, action) {
  try {
    action();
    log('no error');
  } catch (error) {
    log(error.code, error.message);
  }
}

// Sends `text`, and logs all that comes back.
const raw = (text) => async (place) => {
  const bytes = await net
    .connect(place)
    .setEncoding('latin1')
    .on('ready', send);
  function send() {
    this.write(text, 'latin1');
  }
  const reply = (await bytes.toArray()).join('');
  client(JSON.stringify(reply.replace(/Date: .* GMT/g, 'Date')));
};

function ask(place, options, send = (req) => req.end()) {
  const req = http.request({ ...place, ...options });
  watch(client, 'req', req, 'socket continue finish timeout error close');
  req.on('response', (res) => {
    client(
      res.statusCode,
      res.statusMessage,
      res.httpVersion,
      req.reusedSocket,
    );
    client(JSON.stringify({ ...res.headers, date: undefined }));
    let size = 0;
    res.on('data', (chunk) => (size += chunk.length));
    res.on('end', () => client(size, JSON.stringify(res.trailers)));
    watch(client, 'res', res, 'aborted error end close');
  });
  send(req);
  return done(req, 'close');
}

async function describe(req, res) {
  server(req.method, req.url, req.httpVersion, req.complete);
  server(JSON.stringify({ ...req.headers, host: undefined }));
  if (req.method === 'HEAD') res.setHeader('Content-Length', 9);
  const body = Buffer.concat(await req.toArray());
  res.end(`${body.length} ${JSON.stringify(req.trailers)}`);
}

const CONVERSATIONS = {
  'an unread request': [
    (req, res) => {
      watchServer(req, res);
      res.end('x');
    },
    (place) => ask(place),
  ],
  'a request that is paused, and never read': [
    (req, res) => {
      watchServer(req.pause(), res);
      res.end();
    },
    (place) => ask(place, { method: 'PUT' }, (req) => req.end('x')),
  ],
  'a request that is looked at late': [
    (req, res) => {
      res.end();
      setImmediate(() => {
        server(req.readableEnded, req.destroyed, res.destroyed, res.closed);
        finished(req, (error) => server('req finished', error));
        finished(res, (error) => server('res finished', error));
      });
    },
    (place) => ask(place),
  ],
  'sockets are reused': [
    describe,
    async (place) => {
      await ask(place, { method: 'POST' }, (req) => req.end('four'));
      await ask(place, { method: 'PUT' });
      await ask(place, { method: 'DELETE', auth: 'a:b', path: '/?q' });
      await ask(place, { method: 'HEAD' });
      await ask(place, { headers: { 'Transfer-Encoding': 'chunked' } });
    },
  ],
  'requests wait for a socket': [
    (req, res) => {
      server(req.url);
      res.end();
    },
    async (place) => {
      const agent = new http.Agent({ maxSockets: 1, keepAlive: true });
      const get = (path) => http.get({ ...place, path, agent });
      for (const req of ['/1', '/2', '/3'].map(get)) {
        req.on('response', (res) => client(req.path, res.resume().statusCode));
      }
      await done(
        get('/4').on('response', (res) => res.resume()),
        'close',
      );
    },
  ],
  'chunks and trailers, both ways': [
    (req, res) => {
      res.setHeader('Trailer', 'Sum').addTrailers({ Sum: 2 });
      describe(req, res);
    },
    (place) =>
      ask(place, { method: 'POST' }, (req) => {
        req.write('é');
        req.addTrailers({ Sum: 1 });
        req.end('6869', 'hex');
      }),
  ],
  'a large body, both ways': [
    (req, res) => pipeline(req, res, (error) => server('piped', error)),
    (place) =>
      ask(place, { method: 'POST' }, (req) =>
        Readable.from(Array(100).fill(Buffer.alloc(1e5))).pipe(req),
      ),
  ],
  '100 Continue': [
    describe,
    (place) =>
      ask(
        place,
        { method: 'PUT', headers: { Expect: '100-continue' } },
        (req) => req.on('continue', () => req.end('body')),
      ),
  ],
  'another expectation': [null, raw(`GET / HTTP/1.1\r\nExpect: x\r\n${CLOSE}`)],
  'no Host': [null, raw('GET / HTTP/1.1\r\n\r\n')],
  'HTTP/1.0': [
    (_req, res) => {
      res.write('a');
      res.end('b');
    },
    raw('GET / HTTP/1.0\r\n\r\n'),
  ],
  'repeated headers': [
    describe,
    raw(
      'GET / HTTP/1.1\r\nA: 1\r\na: 2\r\nCookie: 1\r\nCookie: 2\r\nETag: 1\r\n' +
        `ETag: 2\r\nSet-Cookie: \xe9\r\nconstructor: 1\r\n${CLOSE}`,
    ),
  ],
  'the header API': [
    (_req, res) => {
      res.setHeader('A', 1).appendHeader('a', ['2', 'é']).setHeader('B', 'x');
      res.setHeader('C', 'x').removeHeader('c');
      server(JSON.stringify([res.getHeaders(), res.getHeaderNames()]));
      attempt(server, () => res.setHeader('X', 'a\r\nY: b'));
      attempt(server, () => res.setHeader('X', 'a\u010aY: b'));
      attempt(server, () => res.setHeader('X\n', 'a'));
      attempt(server, () => res.setHeader('X'));
      attempt(server, () => res.writeHead(99));
      attempt(server, () => res.writeHead(200, 'a\r\nb'));
      attempt(server, () => res.addTrailers({ 'X\n': 'a' }));
      attempt(server, () => res.write(1));
      res.writeHead(201, 'Made', { b: 'y' }).end(Buffer.from('é'));
      attempt(server, () => res.writeHead(200));
      res.on('error', (error) => server(error.code)).write('late');
    },
    raw(`GET / HTTP/1.1\r\n${CLOSE}`),
  ],
  'bad requests are never sent': [
    null,
    (place) => {
      for (const options of [
        { path: '/a b' },
        { path: '/\r\nX: y' },
        { method: 'GET /' },
        { headers: { X: 'a\nb' } },
        { protocol: 'https:' },
      ]) {
        attempt(client, () => http.get({ ...place, ...options }));
      }
    },
  ],
  'pipelined, with bodies': [
    (req, res) => (req.url === '/1' ? describe(req, res) : res.end(req.url)),
    raw(
      'PUT /1 HTTP/1.1\r\nHost: a\r\nContent-Length: 2\r\n\r\nhi' +
        `HEAD /2 HTTP/1.1\r\nHost: a\r\n\r\nGET /3 HTTP/1.1\r\n${CLOSE}`,
    ),
  ],
  'the client gives up': [
    (req, res) => {
      watchServer(req, res);
      res.write('x');
    },
    (place) =>
      ask(place, {}, (req) => req.end().on('response', () => req.destroy())),
  ],
  'the client gives up at once': [
    null,
    (place) => ask(place, {}, (req) => req.destroy()),
  ],
  'a signal': [
    () => {},
    (place) => {
      const controller = new AbortController();
      return ask(place, { signal: controller.signal }, (req) =>
        req.end(() => controller.abort()),
      );
    },
  ],
  'a timeout': [
    () => {},
    (place) =>
      ask(place, { timeout: 100 }, (req) =>
        req.end().on('timeout', () => req.destroy()),
      ),
  ],
  'the server hangs up': [(_req, res) => res.destroy(), (place) => ask(place)],
  'a body that ends with the connection': [
    (req) => req.socket.end('HTTP/1.0 200\r\n\r\nbody'),
    (place) => ask(place),
  ],
  'an upgrade': [
    null,
    async (place, listener) => {
      listener.on('upgrade', (req, socket, head) => {
        server(req.headers.upgrade, head.length);
        socket.write('HTTP/1.1 101 Yes\r\nUpgrade: echo\r\n');
        socket.write('Connection: upgrade\r\n\r\n');
        socket.pipe(socket);
      });
      const headers = { Connection: 'Upgrade', Upgrade: 'echo' };
      const req = http.get({ ...place, headers });
      await new Promise((resolve) =>
        req.on('upgrade', (_res, socket) =>
          resolve(socket.end('hi').toArray()),
        ),
      ).then((chunks) => client(chunks.join('')));
    },
  ],
};

async function main() {
  for (const [title, [handler, talk]] of Object.entries(CONVERSATIONS)) {
    const listener = http.createServer(handler ?? (() => server('request')));
    await done(listener.listen(0, '127.0.0.1'), 'listening');
    const closes = [];
    listener.on('connection', (socket) => closes.push(done(socket, 'close')));
    await talk({ host: '127.0.0.1', port: listener.address().port }, listener);
    http.globalAgent.destroy();
    await done(listener.close(), 'close');
    await Promise.all(closes);
    await new Promise(setImmediate);
    console.log(`# ${title}`);
    for (const [side, lines] of Object.entries(seen)) {
      for (const line of lines.splice(0)) console.log(`${side}: ${line}`);
    }
  }
}

main();
