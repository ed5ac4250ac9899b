// Queues that many chunks in a readable, and only then lets them flow.
const source = new (require('stream').Readable)({
  objectMode: true,
  read() {},
});
for (let i = 0; i < Number(process.argv[2]); i++) source.push(i);
source.push(null);
let count = 0;
source.on('data', () => count++).on('end', () => console.log(count));
