const { pbkdf2 } = require('node:crypto');

for (const name of ['A', 'B', 'C']) {
  pbkdf2('secret', 'salt', 1000, 8, 'sha256', () => console.log(name));
}
