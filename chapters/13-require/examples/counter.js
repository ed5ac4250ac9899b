console.log('counter.js runs');
let count = 0;
module.exports = { count, add: () => count++, peek: () => count };
