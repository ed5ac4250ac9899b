const tickets = require('./tickets');
const { take } = require('./tickets');

console.log(tickets.take(), take(), typeof last);
