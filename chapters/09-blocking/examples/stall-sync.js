const crypto = require('crypto');
const pbkdf2 = require('util').promisify(crypto.pbkdf2);
const args = ['password', 'salt', 1_500_000, 64, 'sha512'];

require('./measure')({
  pbkdf2Sync: () => crypto.pbkdf2Sync(...args),
  pbkdf2: () => pbkdf2(...args),
});
