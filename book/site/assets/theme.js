// Light or dark: the system's choice, until the reader makes one. This runs
// before the page is drawn, so the wrong colours never flash.
'use strict';

{
  const { style } = document.documentElement;

  // A browser may refuse storage to a page on disk. The switch then lasts for
  // one page.
  const withStorage = (use) => {
    try {
      return use(localStorage);
    } catch {
      return null;
    }
  };

  style.colorScheme =
    withStorage((kept) => kept.getItem('loopbook-theme')) ?? '';

  document.addEventListener('DOMContentLoaded', () => {
    const button = document.getElementById('theme');
    button.hidden = false;
    button.addEventListener('click', () => {
      const systemIsDark = matchMedia('(prefers-color-scheme: dark)').matches;
      const now = style.colorScheme || (systemIsDark ? 'dark' : 'light');
      style.colorScheme = now === 'dark' ? 'light' : 'dark';
      withStorage((kept) => kept.setItem('loopbook-theme', style.colorScheme));
    });
  });
}
