/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <stdatomic.h>
#include <stddef.h>

#include "rules/move.h"

typedef enum {
  MASTER_BOUND_LOWER = 1,
  MASTER_BOUND_UPPER = 2,
  MASTER_BOUND_EXACT = MASTER_BOUND_LOWER | MASTER_BOUND_UPPER,
} MasterBound;

/* What a search found out about a position. */
typedef struct {
  int16_t value;
  RulesMove move;
  uint8_t depth;
  uint8_t bound; /* MasterBound */
  uint8_t doubt; /* MasterDoubt */
  uint8_t era;
} MasterFinding;

/* `check` is the key xor `finding`, so a slot that two threads wrote at once matches neither key
 * (Hyatt and Mann, 2002).
 */
typedef struct {
  _Atomic uint64_t check;
  _Atomic uint64_t finding;
} MasterSlot;

/* The transposition table, shared by all threads without locks. */
typedef struct {
  MasterSlot *slots;
  size_t capacity;
  size_t mask;
  uint64_t subject;
  uint8_t era;
} MasterTable;

/* Takes at most @max_bytes, and touches them only as searches need them. */
void master_table_init (MasterTable *table, size_t max_bytes);
void master_table_clear (MasterTable *table);

/* Uses about @n_slots from now on, since a small table stays in the processor's cache. Findings are
 * kept only if @subject is the same as before and not 0.
 */
void master_table_start (MasterTable *table, uint64_t n_slots, uint64_t subject);

static inline void
master_table_prefetch (const MasterTable *table, uint64_t key)
{
  __builtin_prefetch (&table->slots[key & table->mask]);
}

bool master_table_find (const MasterTable *table, uint64_t key, MasterFinding *finding);
void master_table_store (MasterTable *table, uint64_t key, MasterFinding finding);
