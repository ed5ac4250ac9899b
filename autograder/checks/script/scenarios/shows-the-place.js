const basket = { prices: [3, 4] };
console.log('adding up');
const total = basket.prices.sum();
console.log(total);
