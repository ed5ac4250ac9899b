const fs = require('node:fs');
fs.readFile('/no/such/file', (error, bytes) => {
  console.log('error:', error?.message);
  console.log('bytes:', bytes);
});
console.log('script ends');
