function size(point) {
  return point.x + point.y;
}

console.log('> warming up');
for (let i = 0; i < 20000; i++) size({ x: i, y: 1 });
console.log('> another shape');
console.log('> the answer is', size({ y: 2, x: 1 }));
