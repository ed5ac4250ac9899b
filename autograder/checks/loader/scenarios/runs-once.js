const inFolderWith = require('../../files.js');
const load = inFolderWith({
  'a.js': 'console.log("a runs")',
  'empty.js': 'console.log("empty runs"); module.exports = undefined',
});
console.log('same object:', load('./a') === load('./x/../a.js'));
console.log('empty gives', load('./empty'), load('./empty'));
