const { checkPrime } = require('crypto');
let links = 0;
function link() {
  if (++links < 20) setImmediate(link);
}
link();
checkPrime(4294967311n, (error, isPrime) => console.log('prime?', isPrime));
process.on('exit', () => console.log('links in the chain:', links));
