const fs = require('node:fs');

['one', 'two'].forEach((word) => console.log('forEach:', word));

fs.readFile('/no/such/file', (error, contents) => {
  if (error) {
    console.log('readFile:', error.code);
    return;
  }
  console.log('readFile:', contents.length, 'bytes');
});

console.log('end of script');
