const fs = require('node:fs');
const folder = fs.mkdtempSync(`${require('node:os').tmpdir()}/race-`);
process.on('exit', () => fs.rmSync(folder, { recursive: true }));

const file = `${folder}/setting`;
fs.writeFileSync(file, 'old');
fs.writeFile(file, 'new', () => {});
fs.readFile(file, 'utf8', (error, text) => console.log({ error, text }));
