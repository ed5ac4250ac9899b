setTimeout(() => console.log('2 ms'), 2);
setTimeout(() => console.log('1 ms'), 1);
