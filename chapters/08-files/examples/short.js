const fs = require('node:fs');

function next() {
  fs.read(0, Buffer.alloc(100), 0, 100, -1, (error, count) => {
    console.log(`asked for 100, got ${error ?? count}`);
    if (count > 0) next();
  });
}
next();
