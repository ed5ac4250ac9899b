const began = Date.now();
const say = (what) => console.log(`${Date.now() - began} ms: ${what}`);

for (const ms of [10, 20, 30]) setTimeout(say, ms, `the ${ms} ms timer`);
setImmediate(say, 'the check phase');
while (Date.now() < began + 25);
