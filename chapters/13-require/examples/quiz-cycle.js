if (require.main === module) {
  const self = require('./quiz-cycle.js');
  module.exports = () => 'hello';
  console.log(typeof self, typeof require('./quiz-cycle.js'));
}
