const fs = require('node:fs');

for (const path of ['/no/such/file', { name: 'notes.txt' }]) {
  try {
    fs.readFile(path, (error) => console.log('callback:', error.code));
  } catch (error) {
    console.log('caught:', error.code);
  }
}
