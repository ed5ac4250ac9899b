process.env.UV_THREADPOOL_SIZE = '1';
const fs = require('node:fs');

fs.readFile(__filename, () => console.log('read this file'));
fs.readFile('/no/such/file', () => console.log('read a missing file'));
fs.stat(__filename, () => console.log('stat this file'));
