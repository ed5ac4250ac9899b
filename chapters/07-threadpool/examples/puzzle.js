const { pbkdf2 } = require('node:crypto');

const start = Date.now();
for (let n = 1; n <= 5; n++) {
  pbkdf2('secret', 'salt', 200_000, 32, 'sha512', () => {
    console.log(`hash ${n} after ${Date.now() - start} ms`);
  });
}
console.log('script ends');
