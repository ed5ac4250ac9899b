// The linker's --wrap option sends the runtime's allocations through here.
#include "host/leaks.h"

#include <link.h>
#include <sanitizer/asan_interface.h>
#include <stdlib.h>
#include <string.h>

#include "host/handles.h"
#include "host/heaps.h"
#include "host/stop.h"
#include "int_map.h"
#include "js_engine.h"
#include "task.h"

static struct int_map live_blocks;
static _Thread_local bool is_inside; // The map allocates too.
static bool lock;

static void *update(void *old_block, void *new_block) {
  if (is_inside) {
    return new_block;
  }
  is_inside = true;
  while (__atomic_test_and_set(&lock, __ATOMIC_ACQUIRE)) {
  }
  int_map_remove(&live_blocks, (uintptr_t)old_block / 16);
  if (new_block != NULL) {
    int_map_put(&live_blocks, (uintptr_t)new_block / 16, new_block);
  }
  __atomic_clear(&lock, __ATOMIC_RELEASE);
  is_inside = false;
  return new_block;
}

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
// The sanitizer has these two, but GCC ships no header for them.
int __sanitizer_get_ownership(const volatile void *block);
size_t __sanitizer_get_allocated_size(const volatile void *block);

void *__wrap_realloc(void *block, size_t size) {
  update(block, NULL);
  return update(NULL, heaps_checked_realloc(block, size));
}

void *__wrap_malloc(size_t size) {
  return __wrap_realloc(NULL, size);
}

void *__wrap_reallocarray(void *block, size_t count, size_t size) {
  size_t total = 0;
  bool overflows = __builtin_mul_overflow(count, size, &total);
  return __wrap_realloc(block, overflows ? SIZE_MAX : total);
}

void *__wrap_calloc(size_t count, size_t size) {
  return memset(__wrap_reallocarray(NULL, count, size), 0, count * size);
}

char *__wrap_strndup(const char *text, size_t most) {
  size_t size = strnlen(text, most);
  return memcpy(__wrap_calloc(size + 1, 1), text, size);
}

char *__wrap_strdup(const char *text) {
  return __wrap_strndup(text, SIZE_MAX);
}

void __wrap_free(void *block) {
  if (!is_inside && __sanitizer_get_ownership(block)) {
    handles_check_free(block, __sanitizer_get_allocated_size(block));
  }
  update(block, NULL);
  heaps_checked_free(block);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

// A mark-and-sweep over the live blocks, sorted by address. A pointer into the
// middle of a block counts, since that is how links work.
struct survey {
  char **blocks;
  bool *is_reached;
  size_t *unscanned;
  size_t unscanned_count;
  size_t count;
};

static int by_address(const void *a, const void *b) {
  const char *left = *(char *const *)a;
  const char *right = *(char *const *)b;
  return (left > right) - (left < right);
}

static int contains(const void *pointer, const void *slot) {
  const char *block = *(char *const *)slot;
  if ((const char *)pointer <= block) {
    return (const char *)pointer < block ? -1 : 0;
  }
  size_t offset = (size_t)((const char *)pointer - block);
  return offset >= __sanitizer_get_allocated_size(block);
}

__attribute__((no_sanitize("address", "undefined"))) static void
scan(struct survey *survey, const char *start, size_t size) {
  char *const *word = (char *const *)(start + (-(uintptr_t)start & 7));
  for (; (const char *)(word + 1) <= start + size; word++) {
    if (*word < survey->blocks[0]) {
      continue;
    }
    char **slot = (char **)bsearch(*word, (void *)survey->blocks, survey->count,
                                   sizeof *slot, contains);
    if (slot != NULL && !survey->is_reached[slot - survey->blocks]) {
      survey->is_reached[slot - survey->blocks] = true;
      survey->unscanned[survey->unscanned_count++] =
          (size_t)(slot - survey->blocks);
    }
  }
}

// The host has no name, and the modules and plugins have relative ones.
static int scan_statics(struct dl_phdr_info *object, size_t size,
                        void *survey) {
  for (int i = 0; object->dlpi_name[0] != '/' && i < object->dlpi_phnum; i++) {
    const ElfW(Phdr) *segment = &object->dlpi_phdr[i];
    if (segment->p_type == PT_LOAD && (segment->p_flags & PF_W) != 0) {
      // NOLINTNEXTLINE(performance-no-int-to-ptr)
      scan(survey, (const char *)(object->dlpi_addr + segment->p_vaddr),
           segment->p_memsz);
    }
  }
  return 0;
}

// The process is about to end, so the survey's own arrays are not freed.
static char *find_lost_block(void) {
  is_inside = true;
  static struct survey survey;
  size_t total = live_blocks.count;
  survey.blocks = (char **)int_map_values(&live_blocks);
  for (size_t i = 0; i < total; i++) {
    // A library may have freed a block that we gave it.
    if (__sanitizer_get_ownership(survey.blocks[i])) {
      survey.blocks[survey.count++] = survey.blocks[i];
    }
  }
  if (survey.count == 0) {
    return NULL;
  }
  survey.is_reached = calloc(survey.count, sizeof(bool));
  survey.unscanned = calloc(survey.count, sizeof(size_t));
  qsort((void *)survey.blocks, survey.count, sizeof(char *), by_address);
  dl_iterate_phdr(scan_statics, &survey);
  while (survey.unscanned_count > 0) {
    char *block = survey.blocks[survey.unscanned[--survey.unscanned_count]];
    scan(&survey, block, __sanitizer_get_allocated_size(block));
  }
  const bool *lost = memchr(survey.is_reached, false, survey.count);
  return lost == NULL ? NULL : survey.blocks[lost - survey.is_reached];
}

void leaks_check(void) {
  const struct task *task = task_free_all_waiting();
  if (task != NULL) {
    const char *kind = task->kind->name;
    stop_note_leak("%s %s %s, but task_free() was never called on it.",
                   strchr("aeiou", kind[0]) != NULL ? "An" : "A", kind,
                   task->cancelled ? "was cancelled" : "ran");
    return;
  }
  void *block = (void *)js_any_kept();
  if (block != NULL) {
    stop_note_leak("A js_keep() had no js_drop(), so V8 could never have "
                   "collected that value.");
  } else {
    block = find_lost_block();
    if (block == NULL) {
      return;
    }
    stop_note_leak("A block of %zu bytes was never freed, and nothing pointed "
                   "to it any more.",
                   __sanitizer_get_allocated_size(block));
  }
  __asan_describe_address(block); // For the stack that allocated it.
}
