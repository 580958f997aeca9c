/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/record/record-additions.h"

#include "game/ajul-notes.h"
#include "store/record/record-keys.h"

/* How many numbers @text has after "@key:"; 0 if it has anything else, or more than there are
 * seats. */
static int
read_numbers (const char *text, const char *key, guint64 max, guint64 numbers[RULES_MAX_SEATS])
{
  const char *value = ajul_extra_match (text, key);
  RecordWord word;
  int n = 0;

  for (; value != NULL && record_text_next_word (&value, &word); n++) {
    if (n == RULES_MAX_SEATS || !record_word_to_number (word, max, &numbers[n]))
      return 0;
  }

  return n;
}

/* Older records may use these keys for something else, so what does not fit stays text. */
static gboolean
read_addition (AjulRecord *record, const char *text)
{
  guint64 numbers[RULES_MAX_SEATS];
  guint seats = 0; /* counted from 1 */
  int n;

  if (record->time_control.kind != AJUL_CLOCK_NONE
      && record_text_has_words (text, RECORD_OUT_OF_TIME_LOSES)) {
    record->time_control.loses = TRUE;
    return TRUE;
  }

  if (read_numbers (text, RECORD_OPEN_TURN, G_MAXUINT32, numbers) == 2) {
    /* A program that only kept the line may have played on. */
    if (numbers[0] == record->current->depth)
      record->current->open_turn_ms = (guint32) numbers[1];
    return TRUE;
  }

  n = read_numbers (text, RECORD_REMOTE_SEATS, (guint64) ajul_record_get_n_seats (record), numbers);
  while (n-- > 0)
    seats |= 1U << numbers[n];
  if (seats == 0 || (seats & 1) != 0)
    return FALSE;

  record->remote = seats >> 1;

  return TRUE;
}

/* Removes the line that says so, which follows a resignation. */
static gboolean
was_lost_on_time (AjulNode *node)
{
  const AjulEvent *event = &node->snapshot->event;
  guint64 numbers[RULES_MAX_SEATS];

  if (event->kind != AJUL_EVENT_RESIGN || node->notes == NULL || node->notes->len == 0
      || read_numbers (node->notes->pdata[0], RECORD_LOST_ON_TIME, RULES_MAX_SEATS, numbers) != 1
      || (int) numbers[0] != event->seat + 1)
    return FALSE;

  g_ptr_array_remove_index (node->notes, 0);

  return TRUE;
}

static void
read_losses_on_time (AjulNode *root)
{
  for (AjulNode *node = root->first_child; node != NULL; node = ajul_node_walk (node)) {
    gboolean is_loss = was_lost_on_time (node);
    AjulSnapshot values;

    if (!is_loss && node->parent->snapshot->out_of_time == 0)
      continue;

    values = *node->snapshot;
    values.event.timed_out |= is_loss;
    values.out_of_time =
      node->parent->snapshot->out_of_time | (is_loss ? 1U << values.event.seat : 0);
    ajul_snapshot_unref (node->snapshot);
    node->snapshot = ajul_snapshot_new (&values);
  }
}

void
record_read_additions (AjulRecord *record)
{
  gsize n_lines;
  g_autofree char **lines = (char **) g_ptr_array_steal (record->unknown, &n_lines);

  for (gsize i = 0; i < n_lines; i++) {
    if (read_addition (record, lines[i]))
      g_free (lines[i]);
    else
      g_ptr_array_add (record->unknown, lines[i]);
  }

  read_losses_on_time (record->root);
}
