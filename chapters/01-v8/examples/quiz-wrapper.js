var answer = 42;
console.log(globalThis.answer);
console.log(this === globalThis);
console.log(arguments.length);
