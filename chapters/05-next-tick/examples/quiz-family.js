function visit(name) {
  console.log(name);
  if (name.length < 2) {
    process.nextTick(visit, name + '1');
    process.nextTick(visit, name + '2');
  }
}
process.nextTick(visit, 'a');
process.nextTick(visit, 'b');
