const EventEmitter = require('events');

const fs = require('fs');

const things = {
  process,
  'a file stream': fs.createReadStream(__filename).destroy(),
  'a timer': setTimeout(() => {}, 1),
  "readFile's result": fs.readFile(__filename, () => {}),
};
for (const [name, thing] of Object.entries(things)) {
  console.log(name, thing instanceof EventEmitter);
}
