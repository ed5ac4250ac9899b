const began = Date.now();
setTimeout(() => {
  console.log('overdue when the loop starts');
  while (Date.now() < began + 20); // Busy.
  setTimeout(() => console.log('last'), 50);
}, 1);
while (Date.now() < began + 5); // Busy.
setTimeout(() => console.log('overdue when the first pass ends'), 10);
setImmediate(() => console.log('immediate'));
