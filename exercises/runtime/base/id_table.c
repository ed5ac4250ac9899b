#include "id_table.h"

#include <stdbool.h>
#include <stdlib.h>

#include "memory.h"

enum { PAGE_IDS = 64 };

// A page is freed once all of its ids have been given out and removed.
struct id_page {
  uint64_t number;
  size_t unremoved;
  void *values[PAGE_IDS];
};

static struct id_page *page_of(const struct id_table *table, uint64_t id) {
  uint64_t number = (id - 1) / PAGE_IDS;
  bool is_newest = table->newest != NULL && table->newest->number == number;
  return is_newest ? table->newest : int_map_get(&table->pages, number);
}

uint64_t id_table_add(struct id_table *table, void *value) {
  if (table->last_id % PAGE_IDS == 0) {
    table->newest = memory_zeroed(sizeof *table->newest);
    table->newest->number = table->last_id / PAGE_IDS;
    table->newest->unremoved = PAGE_IDS;
    int_map_put(&table->pages, table->newest->number, table->newest);
  }
  table->newest->values[++table->last_id % PAGE_IDS] = value;
  return table->last_id;
}

void *id_table_get(const struct id_table *table, uint64_t id) {
  const struct id_page *page = page_of(table, id);
  return page == NULL ? NULL : page->values[id % PAGE_IDS];
}

void id_table_remove(struct id_table *table, uint64_t id) {
  struct id_page *page = page_of(table, id);
  page->values[id % PAGE_IDS] = NULL;
  if (--page->unremoved == 0) {
    int_map_remove(&table->pages, page->number);
    table->newest = page == table->newest ? NULL : table->newest;
    free(page);
  }
}

void **id_table_values(const struct id_table *table) {
  void **pages = int_map_values(&table->pages);
  size_t most = table->pages.count * PAGE_IDS;
  void **values = (void **)memory_resize(NULL, most + 1, sizeof *values);
  size_t count = 0;
  for (size_t i = 0; i < most; i++) {
    const struct id_page *page = pages[i / PAGE_IDS];
    values[count] = page->values[i % PAGE_IDS];
    count += values[count] != NULL;
  }
  values[count] = NULL;
  free((void *)pages);
  return values;
}
