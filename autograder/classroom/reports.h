// What `grade` writes into its folder, from the students' results.
#pragma once

#include "classroom/marking.h"

// grades.csv, canvas.csv and moodle.csv.
void reports_write_sheets(const struct classroom *room);

// feedback/KEY.txt, with nothing that is private, and sources/KEY/.
void reports_write_feedback(const struct classroom *room);

// overview.html.
void reports_write_overview(const struct classroom *room);

// Prints the scores that differ from those of the last call for this folder.
void reports_print_moves(const struct classroom *room);

// What the instructor should know about a student: sentences, or "".
const char *reports_remarks(const struct student *student);

// What the assignment is worth, in hundredths of a point.
int reports_full_marks(void);

// Hundredths of a point, as a number.
const char *reports_points(int hundredths);
