const done = Promise.resolve();

(async () => done)().then(() => console.log('return a promise'));
(async () => await done)().then(() => console.log('return await'));
(async () => 1)().then(() => console.log('return a value'));
