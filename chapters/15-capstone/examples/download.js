// Calls back with a file of 20 MB, and the two ends of a connection.
const fs = require('fs');
const pair = require('../../14-network/examples/pair.js');

module.exports = (callback) => {
  const file = fs.createReadStream('/dev/zero', { end: 20e6 - 1 });
  pair((client, socket) => callback(file, socket, client));
};
