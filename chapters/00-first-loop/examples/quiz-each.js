setImmediate(() => console.log('immediate'));
[1, 2].forEach((number) => console.log('forEach', number));
console.log('end of script');
