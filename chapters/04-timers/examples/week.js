const WEEK_MS = 7 * 24 * 60 * 60 * 1000;
console.log(new Date().toISOString());
setTimeout(() => console.log(new Date().toISOString()), WEEK_MS);
