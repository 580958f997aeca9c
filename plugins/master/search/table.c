/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "search/table.h"

#include <glib.h>

enum { MIN_SLOTS = 1024 };

G_STATIC_ASSERT (sizeof (MasterFinding) == sizeof (uint64_t));

typedef union {
  MasterFinding finding;
  uint64_t bits;
} Packed;

void
master_table_init (MasterTable *table, size_t max_bytes)
{
  *table = (MasterTable){ .capacity = MIN_SLOTS };

  while (2 * table->capacity * sizeof (MasterSlot) <= max_bytes)
    table->capacity *= 2;
  table->slots = g_new0 (MasterSlot, table->capacity);
}

void
master_table_clear (MasterTable *table)
{
  g_clear_pointer (&table->slots, g_free);
}

void
master_table_start (MasterTable *table, uint64_t n_slots, uint64_t subject)
{
  size_t size = MIN_SLOTS;

  while (size < n_slots && size < table->capacity)
    size *= 2;
  table->mask = size - 1;

  if (subject != 0 && subject == table->subject)
    return;
  table->subject = subject;

  /* A slot of another era counts as empty, so only a repeat of the eras needs a real clearing.
   * Fresh pages do that without touching the memory.
   */
  if (++table->era == 0) {
    g_free (table->slots);
    table->slots = g_new0 (MasterSlot, table->capacity);
    table->era = 1;
  }
}

static inline bool
read_slot (const MasterTable *table, size_t index, uint64_t key, Packed *packed)
{
  MasterSlot *slot = &table->slots[index];

  packed->bits = atomic_load_explicit (&slot->finding, memory_order_relaxed);

  return (atomic_load_explicit (&slot->check, memory_order_relaxed) ^ packed->bits) == key
         && packed->finding.era == table->era;
}

/* A key has two slots, side by side. */
bool
master_table_find (const MasterTable *table, uint64_t key, MasterFinding *finding)
{
  size_t index = key & table->mask;
  Packed packed;

  if (!read_slot (table, index, key, &packed) && !read_slot (table, index ^ 1, key, &packed))
    return false;

  *finding = packed.finding;
  return true;
}

/* How much is lost by writing @key over a slot. */
static inline int
slot_worth (const MasterTable *table, size_t index, uint64_t key)
{
  Packed packed;

  if (read_slot (table, index, key, &packed))
    return -1;

  return packed.finding.era == table->era ? packed.finding.depth : 0;
}

void
master_table_store (MasterTable *table, uint64_t key, MasterFinding finding)
{
  size_t index = key & table->mask;
  Packed packed = { finding };

  index ^= slot_worth (table, index ^ 1, key) < slot_worth (table, index, key);
  packed.finding.era = table->era;
  atomic_store_explicit (&table->slots[index].finding, packed.bits, memory_order_relaxed);
  atomic_store_explicit (&table->slots[index].check, key ^ packed.bits, memory_order_relaxed);
}
