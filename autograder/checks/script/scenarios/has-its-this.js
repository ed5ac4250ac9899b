console.log('this is exports:', this === exports);
console.log('this is globalThis:', this === globalThis);
