let last = 0; // Like a static variable in C: no other file can see it.

module.exports = { take: () => ++last };
