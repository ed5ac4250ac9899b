const { pbkdf2 } = require('node:crypto');
for (const name of ['first', 'second', 'third']) {
  pbkdf2(name, 'salt', 1, name.length, 'sha256', (error, key) => {
    console.log(name, key.toString('hex'));
  });
}
