console.table([{ a: 1, b: 'x' }, { a: 22, c: [1, 2, 3, 4] }, 'loose']);
console.table({ first: { a: 1, b: 2 }, 漢字: { b: { x: 1, y: 2, z: 3 } } }, ['b', 'z']);
console.table([[1, 2], [3]]);
console.table(new Map([['k', { v: 1 }]]));
console.table(new Map([['k', 1]]).entries());
console.table(new Set(['a', 'b']));
console.table([]);
console.table('not a table');
