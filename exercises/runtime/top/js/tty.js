'use strict';
// The part of the tty module that packages use to decide about colour.

const { isTerminal } = binding('process');

exports.isatty = (fd) => fd >= 0 && fd === (fd | 0) && isTerminal(fd);
