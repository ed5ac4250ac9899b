new Promise((resolve) => {
  for (const end = Date.now() + 50; Date.now() < end; );
  console.log('work done');
  resolve();
}).then(() => console.log('then'));
console.log('end of script');
