for (const delay of [2, 1.9, 0, -5, 'soon', 2 ** 31]) {
  setTimeout(() => console.log(delay), delay);
}
