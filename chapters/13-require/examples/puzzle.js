const first = require('./counter.js');
first.add();
first.add();

const second = require('./counter');
second.add();
console.log('count', second.count, 'peek', second.peek());
