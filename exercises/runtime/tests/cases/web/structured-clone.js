const original = {
  when: new Date(0),
  map: new Map([[1, new Set([/a/g, 2n])]]),
  bytes: Buffer.alloc(2),
  point: new (class Point { x = 1; })(),
};
original.self = original;
const copy = structuredClone(original);
console.log(copy, copy.map === original.map);
console.log(structuredClone(new RangeError('kept')).message);

const memory = new ArrayBuffer(4);
console.log(structuredClone(memory, { transfer: [memory] }).byteLength, memory.byteLength);
for (const value of [() => {}, Symbol('s'), { get a() { throw new URIError('mine'); } }]) {
  try {
    structuredClone(value);
  } catch (error) {
    console.log(error.name, error.message);
  }
}
