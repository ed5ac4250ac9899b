const inFolderWith = require('../../files.js');
const load = inFolderWith({
  'mother.js': 'exports.self = module; exports.child = require("./child")',
  'child.js': 'console.log("loaded, inside:", module.loaded); module.exports = module',
});
const { self, child } = load('./mother');
console.log('loaded, afterwards:', child.loaded);
console.log('has its parent:', child.parent === self);
console.log('this is the main script:', require.main === module);
