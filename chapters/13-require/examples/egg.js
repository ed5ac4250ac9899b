const hen = require('./hen.js');
console.log('egg sees', hen);
setImmediate(() => console.log('egg sees, later', hen));
