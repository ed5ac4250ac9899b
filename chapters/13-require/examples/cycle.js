console.log('main sees', require('./hen.js'));
