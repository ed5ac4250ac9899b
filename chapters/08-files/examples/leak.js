const fs = require('node:fs');

function careless(path, callback) {
  fs.open(path, (error, fd) => {
    if (error) return callback(error);
    fs.read(fd, (error) => (error ? callback(error) : fs.close(fd, callback)));
  });
}

function again(count) {
  if (count < 100) return careless(__dirname, () => again(count + 1));
  fs.readFile(__filename, (error) => console.log('innocent:', error?.code));
}
again(0);
