class Queue {
  #items = []; // A private field.

  push(item) {
    this.#items.push(item);
  }

  get length() {
    return this.#items.length;
  }
}

class LoudQueue extends Queue {
  push(item) {
    console.log('pushing', item);
    super.push(item);
  }
}

const queue = new LoudQueue();
queue.push('soup');
console.log(queue.length, queue instanceof Queue);
