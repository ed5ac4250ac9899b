const whole = Buffer.from('hello world');
const part = whole.slice(0, 5);
part[0] = 72;
console.log(`${whole}`, part, Buffer.isBuffer(part), part instanceof Uint8Array);
const copy = Buffer.from(part);
copy[0] = 0;
console.log(part[0], JSON.stringify(copy), copy.map((byte) => byte + 1));
console.log(Buffer.alloc(0), { long: Buffer.alloc(52, 'ab') });
console.log(Object.assign(Buffer.of(1), { note: 'kept' }));

const memory = new Uint16Array([0x6968, 0x2121]);
console.log(Buffer.from(memory.buffer, 1, 2).toString());
console.log(Buffer.from('xh\0i\0').subarray(1).toString('utf16le'));
console.log([Buffer.from('b'), Buffer.from('a')].sort(Buffer.compare).join());

const encoder = new TextEncoder();
console.log(encoder.encode('é😀'), encoder.encodeInto('aé😀', new Uint8Array(5)));
const { isAscii, isUtf8 } = require('buffer');
console.log(isAscii(whole), isUtf8(Buffer.from('\ufffd')), isUtf8(Buffer.of(0xf0, 0x9f, 0x98)));
