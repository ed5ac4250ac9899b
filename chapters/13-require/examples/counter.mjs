console.log('counter.mjs runs');
export let count = 0;
export const add = () => count++;
