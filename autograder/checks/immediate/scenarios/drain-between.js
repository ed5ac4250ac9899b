setImmediate(() => {
  console.log('first');
  Promise.resolve().then(() => console.log('its promise job'));
});
setImmediate(() => console.log('second'));
