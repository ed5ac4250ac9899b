console.log('first line of live.mjs');
import { add, count } from './counter.mjs';

add();
console.log('count', count);
