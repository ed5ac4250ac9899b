// Eight chains of reads of one small file.
const { readFile } = require('fs');
let left = Number(process.argv[2]);
let bytes = 0;
function next() {
  if (left-- <= 0) return;
  readFile(__filename, (error, data) => {
    if (error) throw error;
    bytes += data.length;
    next();
  });
}
for (let i = 0; i < 8; i++) next();
process.on('exit', () => console.log(bytes));
