// These definitions come before the sanitizer's in the dynamic linker's search.
#include "host/heaps.h"

#include <dlfcn.h>
#include <sanitizer/asan_interface.h>
#include <stdbool.h>
#include <string.h>

// The dynamic linker allocates before the sanitizer is ready.
#define UNCHECKED __attribute__((no_sanitize("address", "undefined")))

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *block, size_t size);
void __libc_free(void *block);
void *__interceptor_realloc(void *block, size_t size);
void __interceptor_free(void *block);
size_t __interceptor_malloc_usable_size(void *block);
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

static bool is_sanitizer_ready;

// This runs as soon as the sanitizer has started, before any library's
// constructors.
UNCHECKED static void note_ready(void) {
  is_sanitizer_ready = true;
}
__attribute__((section(".preinit_array"),
               used)) static void (*const ready_hook)(void) = note_ready;

// The sanitizer puts a forbidden zone before every block, freed or not.
UNCHECKED static bool is_checked(const void *block) {
  return block != NULL && is_sanitizer_ready &&
         __asan_address_is_poisoned((const char *)block - 1);
}

UNCHECKED void *malloc(size_t size) {
  return __libc_malloc(size);
}

UNCHECKED void *calloc(size_t count, size_t size) {
  return __libc_calloc(count, size);
}

UNCHECKED void *realloc(void *block, size_t size) {
  return is_checked(block) ? __interceptor_realloc(block, size)
                           : __libc_realloc(block, size);
}

UNCHECKED void *reallocarray(void *block, size_t count, size_t size) {
  size_t total = 0;
  return __builtin_mul_overflow(count, size, &total) ? NULL
                                                     : realloc(block, total);
}

UNCHECKED void free(void *block) {
  if (is_checked(block)) {
    __interceptor_free(block);
  } else {
    __libc_free(block);
  }
}

UNCHECKED size_t malloc_usable_size(void *block) {
  static size_t (*libc_size)(void *);
  if (libc_size == NULL) {
    libc_size = dlsym(dlopen("libc.so.6", RTLD_NOW), "malloc_usable_size");
  }
  return is_checked(block) ? __interceptor_malloc_usable_size(block)
                           : libc_size(block);
}

// C++'s operators new, new[], delete and delete[]: plain, sized and nothrow.
#define ALIAS(symbol, target)                                                  \
  __asm__(".globl " symbol "\n.type " symbol ", %function\n"                   \
          ".set " symbol ", " target)
ALIAS("_Znwm", "malloc");
ALIAS("_Znam", "malloc");
ALIAS("_ZnwmRKSt9nothrow_t", "malloc");
ALIAS("_ZnamRKSt9nothrow_t", "malloc");
ALIAS("_ZdlPv", "free");
ALIAS("_ZdaPv", "free");
ALIAS("_ZdlPvm", "free");
ALIAS("_ZdaPvm", "free");
ALIAS("_ZdlPvRKSt9nothrow_t", "free");
ALIAS("_ZdaPvRKSt9nothrow_t", "free");

void *heaps_checked_realloc(void *block, size_t size) {
  return block == NULL ? __interceptor_realloc(NULL, size)
                       : realloc(block, size);
}

void heaps_checked_free(void *block) {
  bool is_libcs = block != NULL && !is_checked(block) &&
                  strcmp(__asan_locate_address(block, NULL, 0, NULL, NULL),
                         "heap-invalid") == 0;
  if (is_libcs) {
    __libc_free(block);
  } else {
    __interceptor_free(block);
  }
}
