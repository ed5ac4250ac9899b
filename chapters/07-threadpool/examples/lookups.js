const dns = require('node:dns');
const fs = require('node:fs');

const start = Date.now();
const report = (name) => () => console.log(`${Date.now() - start} ms: ${name}`);

for (let n = 1; n <= 4; n++) dns.lookup('localhost', report(`look-up ${n}`));
fs.stat(__filename, report('stat'));
