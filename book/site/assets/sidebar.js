// The contents are taller than a screen. Scrolls them to the present page.
'use strict';

{
  const side = document.querySelector('.side');
  const entry = side.querySelector('.here')?.parentElement;
  if (entry && entry.offsetTop + entry.offsetHeight > side.clientHeight) {
    side.scrollTop = entry.offsetTop - side.clientHeight / 4;
  }
}
