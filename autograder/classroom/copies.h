// Signs that an answer needs a person's eye. They never change a score.
#pragma once

#include "compile/answer.h"

// A line "FINGERPRINT PATH" for every right answer in solutions/. That is a
// hash of its tokens, in which all names but keywords are the same.
const char *copies_list_published(void);

// A sentence for each sign. The build keeps that list, in build/grader/.
struct strings copies_flags(const struct answer *answer);
