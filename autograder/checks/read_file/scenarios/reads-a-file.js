const fs = require('node:fs');
fs.readFile(__filename, 'utf8', (error, text) => {
  console.log('first line:', error ?? text.split('\n')[0]);
});
console.log('script ends');
