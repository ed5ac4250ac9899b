const pbkdf2 = require('node:util').promisify(require('node:crypto').pbkdf2);
const hash = () => pbkdf2('secret', 'salt', 1000, 8, 'sha256');

(async () => {
  let start = Date.now();
  for (let n = 0; n < 6; n++) await hash();
  console.log('in a loop:', Date.now() - start, 'ms');

  start = Date.now();
  await Promise.all([hash(), hash(), hash(), hash(), hash(), hash()]);
  console.log('all at once:', Date.now() - start, 'ms');
})();
