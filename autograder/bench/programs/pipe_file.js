// Pipes that many megabytes from one device to another.
const fs = require('fs');
const end = Number(process.argv[2]) * 2 ** 20 - 1;
const sink = fs.createWriteStream('/dev/null');
fs.createReadStream('/dev/zero', { end }).pipe(sink);
sink.on('close', () => console.log(sink.bytesWritten));
