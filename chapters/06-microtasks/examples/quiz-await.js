(async () => {
  const slow = new Promise((resolve) => setTimeout(resolve, 10));
  const failing = Promise.reject(new Error('boom'));
  try {
    console.log('waiting');
    await slow;
    await failing;
  } catch {
    console.log('caught');
  }
})();
