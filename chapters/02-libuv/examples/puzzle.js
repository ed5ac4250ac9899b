new Promise(() => {}).then(() => console.log('promise'));
setInterval(() => console.log('interval'), 400).unref();
setTimeout(() => console.log('timeout'), 1000);
process.on('exit', () => console.log('exit'));
