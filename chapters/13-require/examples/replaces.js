module.exports = class Calculator {};
