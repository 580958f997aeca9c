/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "game/ajul-seat.h"

enum { MS_PER_SECOND = 1000, HURRY_SECONDS = 20, HURRY_PARTS = 4 };

enum {
  PROP_NAME = 1,
  PROP_IS_YOU,
  PROP_SCORE,
  PROP_STATE,
  PROP_TIME_LEFT,
  PROP_HURRIED,
  PROP_AWAY,
  PROP_STUCK,
  N_PROPS,
};

struct _AjulSeat {
  GObject parent_instance;

  AjulCursor *cursor;
  AjulRuntime *runtime;
  int index;
  AjulShownState standing; /* what the game alone says, whoever has the seat */
  guint timer;

  char *name;
  int values[N_PROPS]; /* of the other properties */
};

G_DEFINE_FINAL_TYPE (AjulSeat, ajul_seat, G_TYPE_OBJECT)

static GParamSpec *properties[N_PROPS];

static void
set (AjulSeat *self, guint id, int value)
{
  if (self->values[id] != value) {
    self->values[id] = value;
    g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
  }
}

static const AjulRecord *
get_record (AjulSeat *self)
{
  return ajul_game_get_record (ajul_runtime_get_game (self->runtime));
}

/* A computer player, or anyone at another computer, while play goes on. */
static gboolean
moves_by_itself (AjulSeat *self)
{
  return !ajul_runtime_get_paused (self->runtime) && !ajul_cursor_get_browsing (self->cursor)
         && !ajul_runtime_seat_is_human (self->runtime, self->index)
         && (ajul_runtime_get_seat (self->runtime, self->index) != NULL
             || ajul_runtime_is_guest (self->runtime));
}

static void
update_state (AjulSeat *self)
{
  AjulShownState state = self->standing;
  gboolean plays = state == AJUL_SHOWN_WAITING || state == AJUL_SHOWN_TO_MOVE;

  if (plays && self->values[PROP_AWAY])
    state = AJUL_SHOWN_AWAY;
  else if (plays && self->values[PROP_STUCK])
    state = AJUL_SHOWN_STUCK;
  else if (state == AJUL_SHOWN_TO_MOVE && moves_by_itself (self))
    state = AJUL_SHOWN_THINKING;

  set (self, PROP_STATE, state);
}

static void
seat_changed_cb (AjulSeat *self)
{
  g_autofree char *old = self->name;

  self->name = ajul_record_dup_label (get_record (self), self->index);
  set (self, PROP_IS_YOU, ajul_record_is_you (get_record (self), self->index));
  if (g_strcmp0 (old, self->name) != 0)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_NAME]);
  update_state (self);
}

/* While its clock runs, it wakes when the next second is gone. */
static void
update_time (gpointer data)
{
  g_autoptr (AjulSeat) self = g_object_ref (data);
  gint64 left_ms = ajul_runtime_get_time_left_ms (self->runtime, self->index);
  gint64 seconds = left_ms < 0 ? -1 : (left_ms + MS_PER_SECOND - 1) / MS_PER_SECOND;
  guint little = MIN (HURRY_SECONDS, get_record (self)->time_control.seconds / HURRY_PARTS);

  g_clear_handle_id (&self->timer, g_source_remove);
  if (left_ms > 0 && ajul_runtime_clock_runs_for (self->runtime, self->index))
    self->timer =
      g_timeout_add_once ((guint) (left_ms - (seconds - 1) * MS_PER_SECOND), update_time, self);

  set (self, PROP_TIME_LEFT, (int) seconds);
  set (self, PROP_HURRIED, seconds >= 0 && seconds <= little);
}

static void
ajul_seat_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  AjulSeat *self = AJUL_SEAT (object);

  if (id == PROP_NAME)
    g_value_set_string (value, self->name);
  else if (G_VALUE_HOLDS_BOOLEAN (value))
    g_value_set_boolean (value, self->values[id]);
  else
    g_value_set_int (value, self->values[id]);
}

static void
ajul_seat_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  set (AJUL_SEAT (object), id, g_value_get_boolean (value));
  update_state (AJUL_SEAT (object));
}

static void
ajul_seat_finalize (GObject *object)
{
  AjulSeat *self = AJUL_SEAT (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_free (self->name);
  g_object_unref (self->cursor);

  G_OBJECT_CLASS (ajul_seat_parent_class)->finalize (object);
}

static void
ajul_seat_class_init (AjulSeatClass *klass)
{
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  const GParamFlags writable = flags | G_PARAM_WRITABLE | G_PARAM_EXPLICIT_NOTIFY;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ajul_seat_get_property;
  object_class->set_property = ajul_seat_set_property;
  object_class->finalize = ajul_seat_finalize;

  properties[PROP_NAME] = g_param_spec_string ("name", NULL, NULL, NULL, flags);
  properties[PROP_IS_YOU] = g_param_spec_boolean ("is-you", NULL, NULL, FALSE, flags);
  properties[PROP_SCORE] = g_param_spec_int ("score", NULL, NULL, 0, G_MAXINT, 0, flags);
  properties[PROP_STATE] = g_param_spec_int ("state", NULL, NULL, 0, AJUL_SHOWN_WINNER, 0, flags);
  properties[PROP_TIME_LEFT] = g_param_spec_int ("time-left", NULL, NULL, -1, G_MAXINT, 0, flags);
  properties[PROP_HURRIED] = g_param_spec_boolean ("hurried", NULL, NULL, FALSE, flags);
  properties[PROP_AWAY] = g_param_spec_boolean ("away", NULL, NULL, FALSE, writable);
  properties[PROP_STUCK] = g_param_spec_boolean ("stuck", NULL, NULL, FALSE, writable);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
ajul_seat_init (AjulSeat *self)
{
}

AjulSeat *
ajul_seat_new (AjulCursor *cursor, int index)
{
  AjulSeat *self = g_object_new (AJUL_TYPE_SEAT, NULL);

  self->cursor = g_object_ref (cursor);
  self->runtime = ajul_cursor_get_runtime (cursor);
  self->index = index;
  g_object_connect (cursor, "swapped-object-signal::notify::browsing", update_state, self, NULL);
  g_object_connect (self->runtime, "swapped-object-signal::notify::paused", update_state, self,
                    "swapped-object-signal::seat-changed", seat_changed_cb, self,
                    "swapped-object-signal::clocks-set", update_time, self, NULL);
  seat_changed_cb (self);
  update_time (self);

  return self;
}

void
ajul_seat_show (AjulSeat *self, const AjulSnapshot *snapshot, int score, gboolean scoring)
{
  if (ajul_snapshot_get_winners (snapshot) >> self->index & 1)
    self->standing = AJUL_SHOWN_WINNER;
  else if (snapshot->out_of_time >> self->index & 1)
    self->standing = AJUL_SHOWN_OUT_OF_TIME;
  else if (snapshot->resigned >> self->index & 1)
    self->standing = AJUL_SHOWN_RESIGNED;
  else if (!scoring && ajul_snapshot_get_seat_to_move (snapshot) == self->index)
    self->standing = AJUL_SHOWN_TO_MOVE;
  else
    self->standing = AJUL_SHOWN_WAITING;

  set (self, PROP_SCORE, score);
  update_state (self);
}
