const { pbkdf2 } = require('node:crypto');
pbkdf2('secret', 'salt', 10, 8, 'sha256', () => console.log('hash'));
setTimeout(() => console.log('timer at 50 ms'), 50);
setTimeout(() => console.log('timer at 150 ms'), 150);
