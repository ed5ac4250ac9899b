const { checkPrime } = require('crypto');
checkPrime(100000000003n, (error, isPrime) => console.log('prime?', isPrime));
