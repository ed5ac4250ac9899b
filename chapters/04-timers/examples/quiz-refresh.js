const first = setTimeout(() => console.log('first'), 10);
setTimeout(() => console.log('second'), 10);
first.refresh();
