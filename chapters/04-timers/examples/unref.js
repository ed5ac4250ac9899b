const began = Date.now();
const say = (what) => console.log(`${Date.now() - began} ms: ${what}`);

setInterval(say, 3000, 'interval').unref();
setTimeout(say, 7000, 'timeout');
