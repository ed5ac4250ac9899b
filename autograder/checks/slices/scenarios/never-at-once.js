const { checkPrime } = require('crypto');
checkPrime(1n, () => console.log('answer'));
process.nextTick(() => console.log('tick'));
console.log('end of script');
