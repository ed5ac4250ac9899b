setTimeout(() => console.log('timer'), 1);
await new Promise(() => {});
console.log('after the await');
