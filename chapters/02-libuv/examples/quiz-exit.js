process.on('beforeExit', () => console.log('beforeExit'));
process.on('exit', (code) => console.log('exit with', code));
setTimeout(() => console.log('saved the file'), 20);
setTimeout(() => process.exit(1), 10);
