#include "classroom/copies.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "common/file.h"
#include "common/hash.h"

static const char keywords[] =
    "break case char const continue default do double else enum extern float "
    "for goto if int long return short signed sizeof static struct switch "
    "typedef union unsigned void volatile while";

// What no exercise needs, and a forgery would.
static const char trickery[] = "asm __asm __asm__ constructor __constructor__";

// Returns the end of a comment, an #include or a blank, if one starts at `at`.
static const char *skip_filler(const char *at) {
  if (starts_with(at, "//") ||
      (*at == '#' && starts_with(skip_blanks(at + 1), "include"))) {
    return at + strcspn(at, "\n");
  }
  if (starts_with(at, "/*")) {
    const char *end = strstr(at + 2, "*/");
    return end == NULL ? at + strlen(at) : end + 2;
  }
  return at + (isspace((unsigned char)*at) || *at == '\\');
}

static size_t token_size(const char *at) {
  size_t size = 0;
  while (isalnum((unsigned char)at[size]) || at[size] == '_' ||
         (at[size] & 0x80)) {
    size++;
  }
  if (*at == '"' || *at == '\'') {
    for (size = 1; at[size] != '\0' && at[size] != *at; size++) {
      size += at[size] == '\\' && at[size + 1] != '\0';
    }
    size += at[size] != '\0';
  }
  return size > 0 ? size : 1;
}

static const char *scan(const char *at, bool *has_trickery) {
  struct text tokens = {0};
  while (*at != '\0') {
    const char *after = skip_filler(at);
    if (after != at) {
      at = after;
      continue;
    }
    size_t size = token_size(at);
    char *token = strndup(at, size);
    bool is_word = isalpha((unsigned char)*at) || *at == '_' || (*at & 0x80);
    *has_trickery |= is_word && find_word(trickery, token) != NULL;
    text_printf(&tokens, "%s ",
                is_word && !find_word(keywords, token) ? "x" : token);
    free(token);
    at += size;
  }
  const char *fingerprint = hash_text(text_string(&tokens));
  free(tokens.bytes);
  return fingerprint;
}

const char *copies_list_published(void) {
  struct strings paths = file_glob("solutions/*/*.c");
  strings_add_all(&paths, file_glob("solutions/*/*.right/*.c").items);
  struct text list = {0};
  for (size_t i = 0; i < paths.count; i++) {
    text_printf(&list, "%s %s\n",
                scan(file_read(paths.items[i], NULL), &(bool){false}),
                paths.items[i]);
  }
  return text_string(&list);
}

struct strings copies_flags(const struct answer *answer) {
  static const char *published;
  if (published == NULL) {
    const char *list = "build/grader/published"; // A kit has none.
    published = file_exists(list) ? file_read(list, NULL) : "";
  }
  struct strings flags = {0};
  bool has_trickery = false;
  const char *line = find_word(published, scan(answer->source, &has_trickery));
  if (line != NULL) {
    const char *path = strchr(line, ' ') + 1;
    strings_add(&flags,
                format("%s.c is, names aside, the published %.*s.",
                       answer->exercise->name, (int)strcspn(path, "\n"), path));
  }
  if (has_trickery) {
    strings_add(&flags, format("%s.c uses assembly or a constructor.",
                               answer->exercise->name));
  }
  return flags;
}
