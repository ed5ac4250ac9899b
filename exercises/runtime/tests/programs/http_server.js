'use strict';
// A server for the tests' clients. It prints its port.

const fs = require('fs');
const http = require('http');

let unclosed = 0;
let started = 0;
process.on('uncaughtException', (error) => {
  if (error.message !== 'on purpose') throw error;
});

const ROUTES = {
  '/echo': (req, res) => req.pipe(res),
  '/big': (_req, res) => res.end(Buffer.alloc(1 << 20)),
  '/never': () => {},
  '/slow': (_req, res) => setTimeout(() => res.end('slow'), 20),
  '/throw': (_req, res) => {
    res.end('thrown');
    throw new Error('on purpose');
  },
  '/count': (_req, res) => {
    const descriptors = fs.readdirSync('/proc/self/fd').length;
    res.end(JSON.stringify({ unclosed, started, descriptors }));
  },
};

const server = http.createServer(JSON.parse(process.argv[2]), (req, res) => {
  if (req.url !== '/count') {
    started++;
    unclosed++;
    res.on('close', () => unclosed--);
  }
  if (req.url in ROUTES) ROUTES[req.url](req, res);
  else req.resume().on('end', () => res.end(`hello ${req.url}`));
});
server.listen(0, '127.0.0.1', () => console.log(server.address().port));
