const old = require('./counter.js');
old.add();
delete require.cache[require.resolve('./counter.js')];
const fresh = require('./counter.js');
console.log(old.peek(), fresh.peek());
