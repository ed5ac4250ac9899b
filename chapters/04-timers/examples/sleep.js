const { setTimeout: sleep } = require('node:timers/promises');

async function main() {
  console.log(await sleep(1000, 'a second has passed'));
  const controller = new AbortController();
  setTimeout(() => controller.abort(), 500);
  try {
    await sleep(60000, 'a minute has passed', { signal: controller.signal });
  } catch (error) {
    console.log(error.name);
  }
}
main();
