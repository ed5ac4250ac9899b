const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

async function brew() {
  console.log('kettle on');
  await sleep(10);
  console.log('water boiled');
  return 'tea';
}

const cup = brew();
console.log('brew() returned a promise:', cup instanceof Promise);
cup.then((drink) => console.log('here is your', drink));
