const cleared = setTimeout(() => console.log('cleared'), 7);
const refreshed = setTimeout(() => console.log('refreshed at 5'), 10);
setTimeout(() => console.log('left alone'), 10);
setTimeout(() => {
  clearTimeout(cleared);
  refreshed.refresh();
  setTimeout(() => console.log('7 ms, set at 5'), 7);
}, 5);
