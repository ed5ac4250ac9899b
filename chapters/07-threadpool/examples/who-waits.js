const crypto = require('node:crypto');
const dns = require('node:dns');
const fs = require('node:fs');
const net = require('node:net');
const zlib = require('node:zlib');

const start = Date.now();
const report = (name) => () => console.log(`${Date.now() - start} ms: ${name}`);
for (let n = 0; n < 4; n++) crypto.pbkdf2('a', 'b', 1, 8, 'sha256', () => {});

fs.stat(__filename, report('fs.stat'));
crypto.randomBytes(8, report('crypto.randomBytes'));
zlib.gzip('text', report('zlib.gzip'));
dns.lookup('localhost', report('dns.lookup of a name'));
dns.lookup('127.0.0.1', report('dns.lookup of an address'));
setTimeout(report('a 10 ms timer'), 10);

const server = net.createServer((socket) => socket.end('hello'));
server.listen(`\0who-waits-${process.pid}`); // A Unix socket with no file.
const client = net.connect(server.address(), () => server.close());
client.on('data', report('data from a socket'));
