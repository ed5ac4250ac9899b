const inFolderWith = require('../../files.js');
const load = inFolderWith({
  'adds.js': 'exports.added = true',
  'replaces.js': 'module.exports = "replaced"',
  'later.js': 'exports.swap = () => { module.exports = "swapped"; }',
});
console.log(load('./adds'));
console.log(load('./replaces'));
load('./later').swap();
console.log(load('./later'));
