// An Event has the phases as constants, and the names that old browsers used.
for (const name of ['NONE', 'CAPTURING_PHASE', 'AT_TARGET', 'BUBBLING_PHASE']) {
  console.log(name, JSON.stringify(Object.getOwnPropertyDescriptor(Event, name)));
}
const target = new EventTarget();
target.addEventListener('ring', (event) => {
  console.log(event.eventPhase, event.srcElement === target, event.returnValue);
  event.preventDefault();
  event.cancelBubble = 'yes';
  console.log(event.returnValue, event.cancelBubble);
});
for (const Class of [Event, CustomEvent]) {
  const event = new Class('ring', { cancelable: true });
  console.log(String(event), Class.length, Class.AT_TARGET, event.cancelBubble);
  target.dispatchEvent(event);
}
