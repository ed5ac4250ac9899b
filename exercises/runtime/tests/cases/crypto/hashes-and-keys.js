// Digests, keys and their errors.
const crypto = require('crypto');
for (const name of ['md5', 'sha1', 'SHA256', 'sha512', 'sha3-256']) {
  console.log(crypto.createHash(name).update('hé').update('00ff', 'hex').update(new Uint16Array(2)).digest('base64'));
  console.log(crypto.createHmac(name, 'key').update('text').digest('hex'));
}
const hash = crypto.createHash('sha1').update('a'), copy = hash.copy();
console.log(hash.update('b').digest(), copy.digest('hex') === crypto.hash('sha1', 'a'));
for (const fn of [
  () => hash.digest(), () => hash.update('a'), () => crypto.createHash('no'), () => crypto.createHmac('no', 'k'),
  () => crypto.createHmac('sha1', '').digest('hex'), () => crypto.createHash('sha1').update(1),
  () => crypto.pbkdf2Sync('', '', 1, 4, 'sha1'), () => crypto.pbkdf2Sync('a', 'b', 0, 4, 'sha1'),
  () => crypto.pbkdf2Sync('a', 'b', 1, 4, 'no'), () => crypto.pbkdf2('a', 'b', 1, 4, () => {}),
  () => crypto.pbkdf2Sync('a', 'b', 1, 0, 'sha1'),
  () => crypto.pbkdf2Sync(1, 'b', 1, 4, 'sha1'), () => crypto.randomBytes(-1), () => crypto.randomBytes(0),
  () => crypto.timingSafeEqual(Buffer.from('a'), Buffer.from('b')), () => crypto.timingSafeEqual(Buffer.from('a'), Buffer.from('a')),
]) attempt(String(fn), fn);
const ids = new Set(Array.from({ length: 300 }, () => crypto.randomUUID()));
console.log(ids.size, [...ids].every((id) => /^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/.test(id)));
const password = Buffer.from('pass\0word');
crypto.pbkdf2(password, 'salt', 3, 40, 'sha256', (error, key) => {
  console.log(error, key.toString('hex'));
  crypto.randomBytes(32, (error, bytes) => console.log(error, bytes.length, bytes.some(Boolean)));
});
password.fill(0);

function attempt(label, fn) {
  try { console.log(label, fn()); } catch (e) { console.log(label, 'threw', e.name, e.code, e.message); }
}
