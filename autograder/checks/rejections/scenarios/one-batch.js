process.on('unhandledRejection', (why) => {
  console.log('unhandled:', why);
  if (why !== 'first') return;
  Promise.reject('newcomer');
  const rescued = Promise.reject('rescued newcomer');
  process.nextTick(() => rescued.catch((why) => console.log('caught:', why)));
});
Promise.reject('first');
Promise.reject('second');
