setImmediate(() => console.log('first immediate'));
setImmediate(() => console.log('second immediate'));
console.log('end of script');
