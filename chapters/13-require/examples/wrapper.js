var secret = 42;
console.log('global secret:', globalThis.secret);
console.log('arguments:', arguments.length);
console.log('the second is require:', arguments[1] === require);
console.log('one object:', this === exports && exports === module.exports);
