setTimeout(() => {
  console.log('first timer');
  Promise.resolve().then(() => console.log('its promise'));
  process.nextTick(() => console.log('its tick'));
}, 5);
setTimeout(() => console.log('second timer'), 5);
