workers(4);
for (const name of ['A', 'B', 'C', 'D', 'E', 'F']) submit(name);
finish('C');
