workers(3);
submit('A');
submit('B');
submit('C', () => finish('B'));
finish('C');
finish('A');
