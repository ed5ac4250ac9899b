// An address is answered in a tick, and a name by the pool.
const dns = require('dns');
dns.lookup('localhost', 4, async (...results) => {
  console.log('name', results);
  console.log(await dns.promises.lookup('localhost', { family: 4 }));
  console.log(await require('dns/promises').lookup('::1', { all: true }));
  console.log(await require('util').promisify(dns.lookup)('127.0.0.1'));
});
Promise.resolve().then(() => console.log('promise'));
dns.lookup('127.0.0.1', (...results) => console.log('address', results));
for (const fn of [() => dns.lookup('localhost'), () => dns.lookup(7, () => {}), () => dns.lookup('localhost', 5, () => {})]) {
  attempt(String(fn), fn);
}

function attempt(label, fn) {
  try { console.log(label, fn()); } catch (e) { console.log(label, 'threw', e.name, e.code, e.message); }
}
