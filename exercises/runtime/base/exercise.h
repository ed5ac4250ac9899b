// The mark that a starter leaves where your code goes.
#pragma once

// Stops the program, saying that this function has not been written yet.
// Delete the line once you have written it.
#define NOT_STARTED() exercise_not_started(__FILE__, __LINE__, __func__)

__attribute__((noreturn)) void exercise_not_started(const char *file, int line,
                                                    const char *function);
