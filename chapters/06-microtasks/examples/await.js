async function count(name) {
  console.log(name, 1);
  await null;
  console.log(name, 2);
  await null;
  console.log(name, 3);
}

setImmediate(() => console.log('immediate'));
count('A');
count('B');
console.log('end of script');
