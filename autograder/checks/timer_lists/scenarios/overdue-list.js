const began = Date.now();
setTimeout(() => console.log('10 ms list, due at 10'), 10);
setTimeout(() => console.log('15 ms list, due at 15'), 15);
while (Date.now() < began + 8); // Busy.
setTimeout(() => console.log('10 ms list, due at 18'), 10);
while (Date.now() < began + 25); // Busy.
