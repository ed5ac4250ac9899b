const inFolderWith = require('../../files.js');
const load = inFolderWith({
  'a.js': 'console.log("a runs"); exports.half = 1; throw globalThis.reason',
});
globalThis.reason = new Error('not today');
for (const attempt of ['first', 'second']) {
  try { console.log(attempt, 'gives', load('./a')); }
  catch (error) { console.log(attempt, 'throws the reason:', error === reason); }
}
console.log('children:', require.cache[load.resolve('./asker')].children.length);
