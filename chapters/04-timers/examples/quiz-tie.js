setTimeout(() => console.log('A'), 10);
setTimeout(() => {
  setTimeout(() => console.log('B'), 10);
  setTimeout(() => console.log('C'), 15);
}, 5);
setTimeout(() => console.log('D'), 15);
