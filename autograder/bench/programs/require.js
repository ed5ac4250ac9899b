// Loads that many small modules, which the benchmark has written beforehand.
let sum = 0;
for (let i = 0; i < Number(process.argv[2]); i++) {
  sum += require(`${process.env.MODULES}/m${i}`).value();
}
console.log(sum);
