// The book's pages, as a kit holds them.
#pragma once

// `markdown` without the markers of the book's tools, which name solutions and
// mistakes, and without the lines of code that its blocks quote from those.
const char *pages_without_answers(const char *markdown);

// `markdown`, a page in `folder`, with each link to a file that is not there
// reduced to its text.
const char *pages_without_dead_links(const char *markdown, const char *folder);
