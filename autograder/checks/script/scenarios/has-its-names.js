console.log('exports is', typeof exports);
console.log('require is', typeof require);
console.log('module is', typeof module);
console.log('__filename is', typeof __filename);
console.log('__dirname is', typeof __dirname);
console.log('arguments:', arguments.length);
console.log('exports is module.exports:', exports === module.exports);
console.log('the file is in its folder:', __filename.startsWith(`${__dirname}/`));
