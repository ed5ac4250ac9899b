'use strict';
// Prints what the url and querystring modules make of many inputs.

const querystring = require('querystring');
const url = require('url');

const BASES = [undefined, 'http://u:p@a.com:81/b/c?q#f', 'file:///x/y.js'];
const INPUTS =
  `HTTP://A.com:80 https://a.com:8443/é/../x%2e/./?a='b'#é x ../../z
  /a//b/.. //other/p ?new #top . http:rel \\a\\b mailto:a@b.c node:fs http://
  http://a:99999 http://a^b/ http://[::1]:8/ file://localhost/a ws://a@b@c/%zz
  git+ssh://git@Host/a.git data:text/plain,hi?x`.split(/\s+/);
for (const base of BASES) {
  for (const input of [...INPUTS, '', ' /a b\t{}?c d#e f ']) {
    const parsed = URL.parse(input, base);
    console.log(input, parsed?.href, parsed?.origin, parsed?.pathname);
  }
}

const SETTINGS = {
  protocol: ['https', 'odd'],
  username: ['a@b'],
  host: ['b.org:82', 'c.org'],
  port: ['443', 'x', '9', ''],
  pathname: ['a?b', '/../c'],
  search: ['a=1#', '?b=é', ''],
  hash: ['x', ''],
  href: ['http://z/?k=v'],
};
const changing = new URL('http://a.com/p?x=1');
for (const [name, values] of Object.entries(SETTINGS)) {
  for (const value of values) {
    changing[name] = value;
    console.log(`${changing}`, changing.searchParams);
  }
}
changing.searchParams.append('a b', "~*'é&");
changing.searchParams.append('k', 2);
changing.searchParams.sort();
console.log(changing.href, changing.searchParams.getAll('k'));
changing.searchParams.set('k', 3);
changing.searchParams.delete('a b');
console.log(changing, [...new URLSearchParams({ a: 1 }).keys()]);

const fileUrl = url.pathToFileURL('/a b/100%/é?#/');
console.log(fileUrl.href, url.fileURLToPath(fileUrl));
for (const text of ['/p?a=1&a=2#h', 'http://u:p@A.com:81', '//x/y', '*']) {
  console.log(url.parse(text), url.parse(text, true).query);
}
console.log(querystring.parse('a=1&a=2&b=x+y%zz%C3%A9&&c&__proto__=1&d==e'));
console.log(querystring.stringify({ a: [1, 'é'], b: null, 'c d': true }));
console.log(require('tty').isatty(1), require('constants').O_RDWR);
