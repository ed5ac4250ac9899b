const began = Date.now();
const say = (what) => console.log(`${what} at ${Date.now() - began} ms`);
while (Date.now() < began + 20); // Busy.
say('10 ms timer is set');
setTimeout(() => say('10 ms timer fires'), 10);
