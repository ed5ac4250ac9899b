const began = Date.now();
function busyUntil(ms) {
  while (Date.now() < began + ms);
}

setTimeout(() => console.log('A, due at 100'), 100);
setTimeout(() => console.log('B, due at 150'), 150);
busyUntil(80);
setTimeout(() => console.log('C, due at 180'), 100);
busyUntil(250);
