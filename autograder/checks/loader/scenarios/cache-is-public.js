const inFolderWith = require('../../files.js');
const load = inFolderWith({ 'a.js': 'console.log("a runs")' });
const filename = load.resolve('./a');
load('./a');
console.log('in the cache:', require.cache[filename]?.filename === filename);
delete require.cache[filename];
load('./a');
require.cache[filename] = { exports: 'a fake', loaded: true };
console.log(load('./a'));
Object.defineProperty(require.cache, filename, { get() { throw 'a trap'; } });
try { load('./a'); } catch (why) { console.log('throws', why); }
