// Only with --allow-natives-syntax can a program ask V8 this.
const sameShape = new Function('a', 'b', 'return %HaveSameMap(a, b)');

const point = { x: 1, y: 2 };
console.log('other values:', sameShape(point, { x: 30, y: 40 }));
console.log('other order: ', sameShape(point, { y: 2, x: 1 }));

const grown = { x: 1, y: 2 };
grown.z = 3;
console.log('one more:    ', sameShape(point, grown));
