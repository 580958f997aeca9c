/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "game/ajul-record.h"

#include <glib/gi18n-lib.h>

#include "base/ajul-text.h"

enum { MAX_SHOWN_NAME_CHARS = 40 };

AjulRecord *
ajul_record_new (const RulesPosition *position)
{
  g_autoptr (AjulSnapshot) start = ajul_snapshot_new_start (position);
  AjulRecord *self = g_new0 (AjulRecord, 1);

  self->root = self->current = ajul_node_new_root (start);
  self->unknown = g_ptr_array_new_with_free_func (g_free);

  return self;
}

AjulRecord *
ajul_record_copy (const AjulRecord *self)
{
  AjulRecord *copy = g_memdup2 (self, sizeof *self);

  copy->root = ajul_node_copy (self->root, &copy->current);
  copy->date = self->date != NULL ? g_date_time_ref (self->date) : NULL;
  copy->title = g_strdup (self->title);
  copy->unknown = g_ptr_array_new_full (self->unknown->len, g_free);

  for (guint i = 0; i < self->unknown->len; i++)
    g_ptr_array_add (copy->unknown, g_strdup (self->unknown->pdata[i]));

  for (int seat = 0; seat < RULES_MAX_SEATS; seat++) {
    copy->names[seat] = g_strdup (self->names[seat]);
    copy->players[seat] = g_strdup (self->players[seat]);
  }

  return copy;
}

void
ajul_record_free (AjulRecord *self)
{
  for (int seat = 0; seat < RULES_MAX_SEATS; seat++) {
    g_free (self->names[seat]);
    g_free (self->players[seat]);
  }

  ajul_node_free (self->root);
  g_clear_pointer (&self->date, g_date_time_unref);
  g_free (self->title);
  g_ptr_array_unref (self->unknown);
  g_free (self);
}

int
ajul_record_get_n_seats (const AjulRecord *self)
{
  return self->root->snapshot->position.n_seats;
}

gboolean
ajul_record_is_finished (const AjulRecord *self)
{
  return ajul_snapshot_is_finished (ajul_node_get_main_end (self->root)->snapshot);
}

gboolean
ajul_record_starts_as_usual (const AjulRecord *self)
{
  const RulesPosition *start = &self->root->snapshot->position;
  RulesPosition usual;

  rules_position_init (&usual, start->n_seats, start->rule_set, start->first);

  return rules_position_equal (start, &usual);
}

guint
ajul_record_get_winners (const AjulRecord *self)
{
  if (!ajul_record_starts_as_usual (self))
    return 0;

  return ajul_snapshot_get_winners (ajul_node_get_main_end (self->root)->snapshot);
}

gboolean
ajul_record_is_on_the_clock (const AjulRecord *self)
{
  return self->time_control.kind != AJUL_CLOCK_NONE
         && !ajul_snapshot_is_finished (self->current->snapshot);
}

guint32
ajul_record_get_open_turn_ms (const AjulRecord *self)
{
  return ajul_record_is_on_the_clock (self) && !ajul_record_is_finished (self)
           ? self->current->open_turn_ms
           : 0;
}

char *
ajul_record_dup_display_name (const AjulRecord *self, int seat)
{
  const char *name = self->names[seat];

  if (name != NULL && *name != '\0')
    return ajul_text_isolate (name, MAX_SHOWN_NAME_CHARS);

  /* Translators: the name of a player who has given none. It is the subject of sentences such as
   * “Seat 2 wins with 40 points.”, so many languages need their word for "player". */
  return g_strdup_printf (_("Seat %d"), seat + 1);
}

static gboolean
is_taken (const char *name, const AjulRecord *record, int seat)
{
  for (int other = 0; other < ajul_record_get_n_seats (record); other++) {
    if (other != seat && g_strcmp0 (record->names[other], name) == 0)
      return TRUE;
  }

  return FALSE;
}

char *
ajul_record_dup_distinct_name (const AjulRecord *self, int seat, const char *wanted)
{
  char *name = g_strdup (wanted);

  for (int number = 2; is_taken (name, self, seat); number++) {
    g_free (name);
    /* Translators: tells apart players of one name, as in "Greedy 2" or "Ada 2". */
    name = g_strdup_printf (C_("numbered player", "%1$s %2$d"), wanted, number);
  }

  return name;
}

char *
ajul_record_dup_label (const AjulRecord *self, int seat)
{
  if (ajul_record_is_you (self, seat) && self->names[seat] == NULL)
    /* Translators: heads the board of the only person at the table, if they gave no name. */
    return g_strdup (C_("seat", "You"));

  return ajul_record_dup_display_name (self, seat);
}

void
ajul_record_find_you (AjulRecord *self)
{
  guint people = 0;

  for (int seat = 0; seat < ajul_record_get_n_seats (self); seat++)
    people |= (guint) (self->players[seat] == NULL) << seat;
  people &= ~self->remote;

  self->you = __builtin_popcount (people) == 1 ? people : 0;
}

gboolean
ajul_record_is_you (const AjulRecord *self, int seat)
{
  return seat != RULES_NO_SEAT && self->you == 1U << seat;
}
