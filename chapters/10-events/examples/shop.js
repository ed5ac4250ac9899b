const EventEmitter = require('events');

class Shop extends EventEmitter {
  sell(item, price) {
    this.emit('sale', item, price);
  }
}

const shop = new Shop();
shop.on('sale', (item) => console.log('order another', item));
shop.on('sale', (_item, price) => console.log('put', price, 'in the till'));
shop.sell('teapot', 12);
