const source = `
  console.log('first line');
  function neverCalled() { return 1 +* 2; }
`;
try {
  new Function(source)();
} catch (error) {
  console.log(error.name);
}
