workers(1);
submit('A', () => cancel('D'));
submit('B');
submit('C');
submit('D');
cancel('A');
cancel('C');
