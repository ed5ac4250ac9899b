const { checkPrime } = require('crypto');
checkPrime(97n, () => {
  console.log('first answer');
  setTimeout(() => {
    console.log('timer');
    checkPrime(91n, () => console.log('second answer'));
  }, 50);
});
