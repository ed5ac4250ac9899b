const times = [undefined, 7, 'ab', null, { length: 2 }, [], [1], [1, 2, 3]];
for (const time of times) {
  try {
    process.hrtime(time);
    console.log(time, 'is accepted');
  } catch (error) {
    console.log(time, error.name, error.code);
  }
}
