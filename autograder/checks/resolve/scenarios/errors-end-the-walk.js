const inFolderWith = require('../../files.js');
const requireFrom = inFolderWith({
  'node_modules/lost.js': '', 'node_modules/garbled.js': '',
  'app/node_modules/lost/package.json': '{ "main": "gone.js" }',
  'app/node_modules/garbled/package.json': '{ "main": ',
}, 'app');
for (const name of ['lost', 'garbled']) {
  try { requireFrom(name); console.log(name, 'was found further up'); }
  catch (error) { console.log(name, 'throws', error.code); }
}
