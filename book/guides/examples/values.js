const order = { dish: 'soup', table: 4 };
const same = order; // Copies the arrow, not the object.
same.table = 9;
console.log(order.table, order.waiter);

const [first, ...rest] = ['soup', 'pie', 'tea'];
const { dish } = order;
console.log(`${first} is ${dish}, and then ${rest.join(' and ')}`);

console.log(7 / 2, order === same, order === { dish: 'soup', table: 9 });
