function cost(price, count) {
  return price * count + 5;
}
cost(3, 4);
