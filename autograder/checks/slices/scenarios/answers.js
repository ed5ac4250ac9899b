const { promisify } = require('util');
const checkPrime = promisify(require('crypto').checkPrime);
(async () => {
  for (const n of [97n, 91n, 2n, 3n, 4n, 25n, 1n, 0n, 2n ** 64n - 1n]) {
    console.log(`${n} is prime?`, await checkPrime(n));
  }
})();
