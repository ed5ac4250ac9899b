const list = require('node:vm').runInNewContext('[1, 2, 3]');
console.log(list.length, Array.isArray(list), list instanceof Array);
