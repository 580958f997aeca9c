/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "net/wire/ajul-transcript.h"

#include "store/record/ajul-record-writer.h"

static const AjulSnapshot *
get_last (const AjulTranscript *self)
{
  return self->line->pdata[self->line->len - 1];
}

/* A loss on time travels as the resignation of a seat that has no time left. But if a move has been
 * made for that seat, running out loses nothing in this game.
 */
static gboolean
has_lost_on_time (const AjulTranscript *self, const AjulState *state, int seat)
{
  for (guint i = 0; i < self->line->len; i++) {
    const AjulSnapshot *snapshot = self->line->pdata[i];

    if (snapshot->event.seat == seat && snapshot->event.timed_out)
      return FALSE;
  }

  return self->welcome.time_control.kind != AJUL_CLOCK_NONE && state->time_left_ms[seat] == 0;
}

/* The snapshot that the rules give for the state's event, or NULL. */
static AjulSnapshot *
work_out (const AjulTranscript *self, const AjulState *state)
{
  const AjulSnapshot *sent = &state->snapshot;
  AjulEvent event = sent->event;

  if (self->line->len == 0)
    return self->welcome.seat < sent->position.n_seats ? ajul_snapshot_new_start (&sent->position)
                                                       : NULL;
  if (!ajul_snapshot_allows (get_last (self), &sent->event))
    return NULL;

  if (event.kind == AJUL_EVENT_RESIGN)
    event.timed_out = has_lost_on_time (self, state, event.seat);

  return ajul_snapshot_new_next (get_last (self), &event);
}

static gboolean
add_state (AjulTranscript *self, const AjulState *state)
{
  g_autoptr (AjulSnapshot) snapshot = NULL;

  if (state->step != self->line->len || (!self->caught_up && state->step == self->welcome.n_steps))
    return FALSE;

  snapshot = work_out (self, state);
  if (snapshot == NULL || !ajul_state_same_snapshot (snapshot, &state->snapshot))
    return FALSE;

  g_ptr_array_add (self->line, g_steal_pointer (&snapshot));
  for (int seat = 0; seat < RULES_MAX_SEATS; seat++)
    self->seats.seats[seat].time_left_ms = state->time_left_ms[seat];

  return TRUE;
}

static gboolean
add_seats (AjulTranscript *self, const AjulHostMessage *message)
{
  if (self->line->len < self->welcome.n_steps
      || message->n_seats != get_last (self)->position.n_seats)
    return FALSE;

  self->seats = *message;
  self->caught_up = TRUE;

  return TRUE;
}

static gboolean
add_record (AjulTranscript *self, const AjulHostMessage *message)
{
  g_autoptr (AjulRecord) record = NULL;
  guint index;

  if (self->caught_up && ajul_snapshot_is_finished (get_last (self)))
    record = ajul_record_read (message->text, message->text_size, NULL, NULL);
  if (record == NULL || !record->has_seed || record->current->depth + 1 != self->line->len)
    return FALSE;

  for (const AjulNode *node = record->current; node != NULL; node = node->parent) {
    const AjulSnapshot *seen = self->line->pdata[node->depth];

    if (!rules_position_equal (&node->snapshot->position, &seen->position)
        || (node->parent != NULL && !ajul_event_equal (&node->snapshot->event, &seen->event)))
      return FALSE;
  }

  if (record->seed == 0
      && g_ptr_array_find_with_equal_func (record->unknown, AJUL_RECORD_NO_SEED, g_str_equal,
                                           &index)) {
    g_ptr_array_remove_index (record->unknown, index);
    record->has_seed = FALSE;
  }

  /* Which seats are remote is for each side to say. */
  record->remote = 0;
  self->record = g_steal_pointer (&record);

  return TRUE;
}

gboolean
ajul_transcript_add (AjulTranscript *self, const AjulHostMessage *message)
{
  if (self->record != NULL)
    return FALSE;

  if (message->kind == AJUL_HOST_WELCOME) {
    ajul_transcript_clear (self);
    self->welcome = *message;
    self->line = g_ptr_array_new_with_free_func ((GDestroyNotify) ajul_snapshot_unref);
    return TRUE;
  }

  if (self->line == NULL)
    return FALSE;
  if (message->kind == AJUL_HOST_STATE)
    return add_state (self, &message->state);
  if (message->kind == AJUL_HOST_SEATS)
    return add_seats (self, message);

  return message->kind == AJUL_HOST_RECORD && add_record (self, message);
}

void
ajul_transcript_clear (AjulTranscript *self)
{
  g_clear_pointer (&self->line, g_ptr_array_unref);
  g_clear_pointer (&self->record, ajul_record_free);
  *self = (AjulTranscript){ 0 };
}
