const inFolderWith = require('../../files.js');
const requireFrom = inFolderWith({
  'node_modules/both.js': 'module.exports = "the far one"',
  'node_modules/hollow/index.js': 'module.exports = "the far one"',
  'app/node_modules/both/index.js': 'module.exports = "the near one"',
  'app/node_modules/hollow/notes.txt': '',
}, 'app/src');
console.log('both:', requireFrom('both'));
console.log('hollow:', requireFrom('hollow'));
