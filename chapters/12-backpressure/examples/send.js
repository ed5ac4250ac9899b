const fs = require('fs');

exports.readFile = (file, res) => {
  fs.readFile(file, (error, bytes) => res.end(bytes));
};

exports.dataAndWrite = (file, res) => {
  const source = fs.createReadStream(file);
  source.on('data', (chunk) => res.write(chunk));
  source.on('end', () => res.end());
};

exports.pipe = (file, res) => {
  fs.createReadStream(file).pipe(res);
};
