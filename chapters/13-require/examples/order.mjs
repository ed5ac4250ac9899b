process.nextTick(() => console.log('tick'));
Promise.resolve().then(() => console.log('promise'));
await new Promise((resolve) => setTimeout(resolve, 5));
console.log('after the await');
