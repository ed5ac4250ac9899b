const { pbkdf2 } = require('node:crypto');

const start = Date.now();
pbkdf2('secret', 'salt', 1000, 8, 'sha256', () => {
  console.log('hash after', Date.now() - start, 'ms');
});
while (Date.now() - start < 300);
