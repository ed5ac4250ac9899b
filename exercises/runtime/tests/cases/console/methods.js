// Each method writes through the process's streams, even when they are patched.
process.stderr.write = (text) => process.stdout.write(`stderr: ${text}`);
const { log } = console;
log();
log('text', 42, -0, true, null, undefined, 1n, Symbol('s'));
log('100%', 'sure');
log('%s|%d|%i|%f|%j|%c|%%|%s', 'a', '0x10', 2.9, '1.5x', { a: [1] }, 'css');
log('%s %s %s', { toString: () => 'mine' }, [1, [2]], Buffer.from('bytes'));
console.warn('warn', { a: 1 });
console.error('error');
console.group('outer');
console.info('two\nlines');
console.groupCollapsed();
console.debug({ list: Array.from({ length: 30 }, (_, i) => i * i) });
console.groupEnd();
console.groupEnd();
console.groupEnd();
console.count();
console.count('x');
console.count();
console.countReset();
console.count();
console.assert(true, 'unseen');
console.assert(false, 'seen %d', 1);
console.assert(false);
console.dir({ a: { b: { c: { d: 1 } } } }, { depth: 0 });
console.dir('quoted');

const lines = [];
const own = new console.Console({
  stdout: { write: (text) => lines.push(text) },
  ignoreErrors: false,
  groupIndentation: 4,
});
own.group('own');
own.error('inside');
own.time('t');
own.timeLog('t', 'note');
own.timeEnd('t');
own.trace('here');
log(lines.map((line) => line.replace(/[\d.]+m?s/, 'TIME').split('\n')[0]));
