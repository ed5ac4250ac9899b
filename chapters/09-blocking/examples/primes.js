const { checkPrime } = require('crypto');

let turns = 0;
let counter;
(function count() {
  counter = setImmediate(() => (turns++, count()));
})();

checkPrime(10_000_000_019n, (error, isPrime) => {
  console.log('long job:', isPrime, 'after', turns, 'turns');
  clearImmediate(counter);
});
checkPrime(91n, (error, isPrime) => {
  console.log('short job:', isPrime, 'after', turns, 'turns');
});
