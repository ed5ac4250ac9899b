exports.early = 'cluck';
require('./egg.js');
exports.late = 'squawk';
