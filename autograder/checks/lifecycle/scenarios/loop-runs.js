setTimeout(() => {
  console.log('first timer');
  setTimeout(() => console.log('second timer'), 10);
}, 10);
setTimeout(() => console.log('unreferenced timer'), 1000).unref();
console.log('end of script');
