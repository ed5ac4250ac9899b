console.log(require('./adds.js'));
console.log(require('./replaces.js'));
console.log(require('./rebinds.js'));
