const { pbkdf2 } = require('node:crypto');
pbkdf2('secret', 'salt', 10, 8, 'sha256', (error, key) => {
  console.log('key', error ?? key.toString('hex'));
});
console.log('script ends');
