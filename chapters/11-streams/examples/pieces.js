const fs = require('fs');
const folder = fs.mkdtempSync(`${require('os').tmpdir()}/pieces-`);
const file = `${folder}/big`;
fs.writeFileSync(file, Buffer.alloc(200_000));

fs.readFile(file, (_error, whole) => {
  console.log('readFile:', whole.length);
  fs.createReadStream(file)
    .on('data', (chunk) => console.log('stream:', chunk.length))
    .on('close', () => fs.rmSync(folder, { recursive: true }));
});
