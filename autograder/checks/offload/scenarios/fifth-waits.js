const { pbkdf2 } = require('node:crypto');
const start = Date.now();
const elapsed = () => Math.round((Date.now() - start) / 50) * 50;
for (let n = 1; n <= 5; n++) {
  pbkdf2('secret', 'salt', 1, 8, 'sha256', () => {
    console.log(`hash ${n} after about ${elapsed()} ms`);
  });
}
