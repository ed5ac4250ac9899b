const answer = new Promise((resolve) => {
  console.log('starting');
  setTimeout(() => resolve(21), 10);
});

answer
  .then((number) => number * 2)
  .then((number) => {
    throw new Error(`${number} is too many`);
  })
  .then(() => console.log('all is well'))
  .catch((error) => console.log('caught:', error.message));

console.log('end of script');
