const fs = require('node:fs');
const show = (name) => (error, bytes) => {
  console.log(name, error?.message ?? `starts with "${bytes.subarray(0, 5)}"`);
};
fs.readFile(__filename, (error, bytes) => {
  show('this file')(error, bytes);
  fs.readFile(__filename, show('this file again'));
});
fs.readFile(__dirname, show('a folder'));
fs.readFile('/dev/null', show('a device'));
