console.log(require('fs') === require('node:fs'));
try {
  const fs = require(fs);
} catch (error) {
  console.log(error.name);
}
