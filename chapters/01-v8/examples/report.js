const prices = [3, 4];
const total = prices.sum();
console.log(total);
