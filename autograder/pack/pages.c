#include "pack/pages.h"

#include <fnmatch.h>
#include <string.h>

#include "common/file.h"

const char *pages_without_answers(const char *markdown) {
  struct strings lines = split_lines(markdown);
  struct text page = {0};
  bool is_quotation = false;
  for (size_t i = 0; i < lines.count; i++) {
    const char *line = lines.items[i];
    if (is_quotation && strstr(line, "NOT_STARTED()") == NULL) {
      int indent = (int)(skip_blanks(line) - line);
      text_printf(&page, "%*s(that line of the answer)\n", indent, "");
    } else if (!starts_with(line, "<!--") || !ends_with(line, "-->")) {
      text_printf(&page, "%s\n", line);
    }
    // A failure's place is a row of its own, with the line's text below it.
    is_quotation = fnmatch("  [A-Z]* exercises/[0-9]*.c:*[0-9]", line, 0) == 0;
  }
  return text_string(&page);
}

const char *pages_without_dead_links(const char *markdown, const char *folder) {
  struct text page = {0};
  const char *rest = markdown;
  for (const char *middle = NULL; (middle = strstr(rest, "](../")) != NULL;) {
    const char *target = middle + strlen("](");
    const char *open = memrchr(rest, '[', (size_t)(middle - rest));
    const char *close = strchrnul(target, ')');
    int size = (int)strcspn(target, "#)");
    if (open == NULL || *close == '\0' ||
        file_exists(format("%s/%.*s", folder, size, target))) {
      text_add(&page, rest, (size_t)(target - rest));
      rest = target;
    } else {
      text_add(&page, rest, (size_t)(open - rest));
      text_add(&page, open + 1, (size_t)(middle - open - 1));
      rest = close + 1;
    }
  }
  text_printf(&page, "%s", rest);
  return text_string(&page);
}
