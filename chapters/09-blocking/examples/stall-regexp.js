const name = 'a'.repeat(25) + '!';

// Both accept words with single spaces after them.
require('./measure')({
  ambiguous: () => /^(\w+ ?)+$/.test(name),
  unambiguous: () => /^\w+( \w+)* ?$/.test(name),
});
