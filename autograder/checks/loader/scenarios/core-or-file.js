console.log('core:', typeof require('events'));
for (const request of ['node:nothing', './nothing']) {
  try { console.log(request, 'gives', require(request)); }
  catch (error) { console.log(request, 'throws', error.code); }
}
console.log('file:', typeof require('../../files.js'));
