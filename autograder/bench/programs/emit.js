// Emits to one listener.
const emitter = new (require('events'))();
let sum = 0;
emitter.on('number', (number) => {
  sum += number;
});
for (let i = 0; i < Number(process.argv[2]); i++) emitter.emit('number', i);
console.log(sum);
