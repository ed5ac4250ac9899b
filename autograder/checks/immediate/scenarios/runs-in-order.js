setImmediate(() => console.log('a'));
setImmediate(() => console.log('b'));
console.log('script');
