const { pbkdf2 } = require('node:crypto');
const show = (name) => (error, key) => console.log(name, key.toString('hex'));
pbkdf2('a\0b', 'salt', 1, 4, 'sha256', show('zero in the password'));
pbkdf2('secret', 'a\0b', 1, 4, 'sha1', show('zero in the salt'));
pbkdf2('', '', 2, 4, 'sha512', show('both empty'));
pbkdf2('p'.repeat(5000), 's'.repeat(5000), 1, 5000, 'sha256', (error, key) => {
  console.log('all long', key.subarray(-4).toString('hex'));
});
