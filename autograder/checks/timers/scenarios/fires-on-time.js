const began = Date.now();
const seconds = () => Math.round((Date.now() - began) / 1000);
setTimeout(() => console.log(`1 s timer at ${seconds()} s`), 1000);
setTimeout(() => console.log(`2 s timer at ${seconds()} s`), 2000);
setTimeout(() => console.log(`3 s timer at ${seconds()} s`), 3000);
