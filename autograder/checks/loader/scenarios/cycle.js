const inFolderWith = require('../../files.js');
const load = inFolderWith({
  'a.js': `if (globalThis.started) throw 'a started twice';
           globalThis.started = true;
           exports.early = 1; require('./b'); exports.late = 2;`,
  'b.js': `console.log('b sees', require('./a'));`,
});
try { console.log('main sees', load('./a')); } catch (why) { console.log(why); }
