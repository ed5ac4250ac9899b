// Makes each stepper's frame as tall as the page in it says that it is.
'use strict';

addEventListener('message', ({ source, data }) => {
  for (const frame of document.querySelectorAll('.stepper iframe')) {
    if (frame.contentWindow === source && data?.stepperHeight > 0) {
      frame.style.height = `${Number(data.stepperHeight) + 1}px`;
    }
  }
});
