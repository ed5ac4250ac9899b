const began = Date.now();
const say = (what) => console.log(`${Date.now() - began} ms: ${what}`);

const idle = setTimeout(say, 100, 'nobody has typed for 100 ms');
for (const ms of [40, 90, 160]) setTimeout(() => idle.refresh(), ms);
