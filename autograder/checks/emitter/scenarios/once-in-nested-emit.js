const e = new (require('events'))();
e.on('ring', (which) => {
  console.log('first hears', which);
  if (which === 'outer') e.emit('ring', 'inner');
});
e.once('ring', (which) => console.log('once hears', which));
e.on('ring', (which) => console.log('last hears', which));
e.emit('ring', 'outer');
