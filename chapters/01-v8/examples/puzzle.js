const vm = require('node:vm');

for (const name of ['Math', 'JSON', 'Promise', 'setTimeout', 'process', 'URL']) {
  console.log(name, vm.runInNewContext(`typeof ${name}`));
}
vm.runInNewContext('console.log("Hello?")');
