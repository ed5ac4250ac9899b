// Gives out ids, from 1 upwards and never twice, and finds what each stands
// for. Neighbouring ids share a page, so a million of them stay quick.
#pragma once

#include "int_map.h"

// All zeroes is an empty table.
struct id_table {
  struct int_map pages;
  struct id_page *newest; // Where the next id goes.
  uint64_t last_id;
};

// Returns a new id for `value`, which is not NULL.
uint64_t id_table_add(struct id_table *table, void *value);

// NULL if the id was never given out, or has been removed.
void *id_table_get(const struct id_table *table, uint64_t id);

// The id must be in the table.
void id_table_remove(struct id_table *table, uint64_t id);

// Returns a new array of every value, ending with NULL, for the caller to free.
void **id_table_values(const struct id_table *table);
