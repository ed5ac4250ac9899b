const inFolderWith = require('../../files.js');
const requireFrom = inFolderWith({
  'node_modules/both.js': 'module.exports = "the far one"',
  'node_modules/hollow/index.js': 'module.exports = "the far one"',
  'app/node_modules/both/index.js': 'module.exports = "the near one"',
  'app/node_modules/hollow/notes.txt': '',
  'app/src/node_modules/own.js': 'module.exports = "beside the asker"',
}, 'app/src');
console.log('own:', requireFrom('own'));
console.log('both:', requireFrom('both'));
console.log('hollow:', requireFrom('hollow'));
