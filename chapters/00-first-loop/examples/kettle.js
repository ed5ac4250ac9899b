setImmediate(() => console.log('boil the water'));
const coffee = setImmediate(() => console.log('make coffee'));
setImmediate(() => console.log('make tea'));
clearImmediate(coffee);
console.log('end of script');
