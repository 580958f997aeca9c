/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "game/ajul-playback.h"

#include "game/ajul-narrator.h"

typedef struct {
  AjulSnapshot *snapshot;
  GArray *actions;
  guint n_played;
} ActionList;

struct _AjulPlayback {
  GObject parent_instance;

  AjulCursor *cursor;
  AjulSnapshot *latest; /* where the last list in the queue ends */
  GQueue lists;

  AjulSnapshot *shown; /* where the last list that was played ended */
  int scored_round;    /* 0 while none is being scored */
  AjulSeat *seats[RULES_MAX_SEATS];
  char *headline;
  gboolean read_only;
  guint pace;

  guint n_waits;
  guint timeout;
  gint64 deadline;   /* of that timeout */
  gboolean playing;  /* the cursor is held */
  gboolean emitting; /* a handler is running, and the loop that called it will go on */
  gboolean skipping;
};

G_DEFINE_FINAL_TYPE (AjulPlayback, ajul_playback, G_TYPE_OBJECT)

enum { PROP_HEADLINE = 1, PROP_READ_ONLY, PROP_PACE, N_PROPS };
enum { SIGNAL_PACK, SIGNAL_HURRY, N_SIGNALS };

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

static void
action_list_free (gpointer data)
{
  ActionList *list = data;

  ajul_snapshot_unref (list->snapshot);
  g_array_unref (list->actions);
  g_free (list);
}

static void
update_properties (AjulPlayback *self)
{
  gboolean read_only = ajul_cursor_is_read_only (self->cursor);
  g_autofree char *old_headline = self->headline;

  self->headline = ajul_narrate_headline (self->cursor, self->shown, self->scored_round);

  if (read_only != self->read_only) {
    self->read_only = read_only;
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_READ_ONLY]);
  }
  if (g_strcmp0 (old_headline, self->headline) != 0)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_HEADLINE]);
}

static void
show_position (AjulPlayback *self, const RulesPosition *position)
{
  for (int seat = 0; seat < position->n_seats; seat++)
    ajul_seat_show (self->seats[seat], self->shown, position->boards[seat].score,
                    self->scored_round != 0);
  update_properties (self);
}

static void
show_pack (AjulPlayback *self, const AjulPack *pack)
{
  AjulActionKind kind = pack->actions->kind;

  if (kind == AJUL_ACTION_JUMP || kind == AJUL_ACTION_TURN_END) {
    ajul_snapshot_unref (self->shown);
    self->shown = ajul_snapshot_ref (pack->snapshot);
    if (kind == AJUL_ACTION_JUMP || !ajul_playback_awaits_deal (self))
      self->scored_round = 0;
  } else if (kind >= AJUL_ACTION_WALL && kind <= AJUL_ACTION_ROUND_END) {
    self->scored_round = pack->actions->round;
  }

  show_position (self, &pack->actions[pack->n_actions - 1].position);
}

static void
stop_waiting (AjulPlayback *self)
{
  self->n_waits = 0;
  g_clear_handle_id (&self->timeout, g_source_remove);
}

static void
hurry (AjulPlayback *self)
{
  gboolean was_emitting = self->emitting;

  if (self->n_waits == 0)
    return;

  stop_waiting (self);
  self->emitting = TRUE;
  g_signal_emit (self, signals[SIGNAL_HURRY], 0);
  self->emitting = was_emitting;
}

/* A plugin, or the stand-in of a seat that has resigned or has no time left. */
static gboolean
is_computer (AjulPlayback *self, const AjulSnapshot *snapshot, int seat)
{
  return seat != RULES_NO_SEAT
         && (ajul_game_get_record (ajul_playback_get_game (self))->players[seat] != NULL
             || snapshot->resigned >> seat & 1
             || ajul_runtime_get_time_left_ms (ajul_cursor_get_runtime (self->cursor), seat) == 0);
}

/* Whether what follows @pack would come at once, with nobody having asked for it. */
static gboolean
needs_pause (AjulPlayback *self, const AjulPack *pack)
{
  const AjulAction *first = pack->actions;

  if (ajul_cursor_get_browsing (self->cursor))
    return FALSE;
  if (first->kind == AJUL_ACTION_TAKE && pack->snapshot->position.offers != 0)
    return FALSE;
  if (first->kind == AJUL_ACTION_TAKE || first->kind == AJUL_ACTION_TURN_END)
    return is_computer (self, pack->snapshot, first->seat);

  return ajul_action_is_bonus (first);
}

static void
emit_next_pack (AjulPlayback *self)
{
  ActionList *list = g_queue_peek_head (&self->lists);
  g_autoptr (AjulSnapshot) snapshot = ajul_snapshot_ref (list->snapshot);
  g_autoptr (GArray) actions = g_array_ref (list->actions);
  AjulPack pack = { snapshot, &g_array_index (actions, AjulAction, list->n_played), 0 };

  while (list->n_played < actions->len && pack.actions[pack.n_actions].pack == pack.actions->pack) {
    pack.n_actions++;
    list->n_played++;
  }
  if (list->n_played == actions->len)
    action_list_free (g_queue_pop_head (&self->lists));

  self->emitting = TRUE;
  show_pack (self, &pack);
  g_signal_emit (self, signals[SIGNAL_PACK], 0, &pack);
  if (self->pace > 0 && needs_pause (self, &pack))
    ajul_playback_wait (self, self->pace);
  self->emitting = FALSE;
}

static void
set_playing (AjulPlayback *self, gboolean playing)
{
  if (playing == self->playing)
    return;

  self->playing = playing;
  self->skipping = FALSE;
  ajul_cursor_set_held (self->cursor, playing);
}

/* Plays packs until a view asks for time, after ending the present one if @hurries. */
static void
go_on (AjulPlayback *playback, gboolean hurries)
{
  g_autoptr (AjulPlayback) self = g_object_ref (playback);

  if (self->emitting)
    return;
  if (hurries)
    hurry (self);

  while (self->n_waits == 0 && self->lists.length > 0) {
    emit_next_pack (self);
    if (self->skipping)
      hurry (self);
  }

  if (self->n_waits == 0)
    set_playing (self, FALSE);
}

static void
timeout_cb (gpointer data)
{
  AJUL_PLAYBACK (data)->timeout = 0;
  go_on (data, TRUE);
}

static void
snapshot_cb (AjulPlayback *self)
{
  ActionList *list = g_new0 (ActionList, 1);
  gboolean is_jump;

  list->snapshot = ajul_snapshot_ref (ajul_game_get_snapshot (ajul_cursor_get_game (self->cursor)));
  list->actions = ajul_actions_new (self->latest, list->snapshot);
  ajul_snapshot_unref (self->latest);
  self->latest = ajul_snapshot_ref (list->snapshot);

  is_jump = g_array_index (list->actions, AjulAction, 0).kind == AJUL_ACTION_JUMP;
  if (is_jump)
    g_queue_clear_full (&self->lists, action_list_free);
  g_queue_push_tail (&self->lists, list);

  set_playing (self, TRUE);
  go_on (self, is_jump);
}

static void
ajul_playback_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  AjulPlayback *self = AJUL_PLAYBACK (object);

  if (id == PROP_HEADLINE)
    g_value_set_string (value, self->headline);
  else if (id == PROP_READ_ONLY)
    g_value_set_boolean (value, self->read_only);
  else
    g_value_set_uint (value, self->pace);
}

static void
ajul_playback_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  AJUL_PLAYBACK (object)->pace = g_value_get_uint (value);
}

static void
ajul_playback_dispose (GObject *object)
{
  AjulPlayback *self = AJUL_PLAYBACK (object);

  ajul_playback_disconnect (self, self);
  g_signal_handlers_disconnect_by_data (self->cursor, self);
  stop_waiting (self);
  g_queue_clear_full (&self->lists, action_list_free);
  set_playing (self, FALSE);

  G_OBJECT_CLASS (ajul_playback_parent_class)->dispose (object);
}

static void
ajul_playback_finalize (GObject *object)
{
  AjulPlayback *self = AJUL_PLAYBACK (object);

  for (int seat = 0; seat < RULES_MAX_SEATS; seat++)
    g_object_unref (self->seats[seat]);
  g_free (self->headline);
  ajul_snapshot_unref (self->shown);
  ajul_snapshot_unref (self->latest);
  g_object_unref (self->cursor);

  G_OBJECT_CLASS (ajul_playback_parent_class)->finalize (object);
}

static void
ajul_playback_class_init (AjulPlaybackClass *klass)
{
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ajul_playback_get_property;
  object_class->set_property = ajul_playback_set_property;
  object_class->dispose = ajul_playback_dispose;
  object_class->finalize = ajul_playback_finalize;

  properties[PROP_HEADLINE] = g_param_spec_string ("headline", NULL, NULL, NULL, flags);
  properties[PROP_READ_ONLY] = g_param_spec_boolean ("read-only", NULL, NULL, FALSE, flags);
  properties[PROP_PACE] =
    g_param_spec_uint ("pace", NULL, NULL, 0, G_MAXINT, 0, flags | G_PARAM_WRITABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[SIGNAL_PACK] = g_signal_new ("pack", AJUL_TYPE_PLAYBACK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                       NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[SIGNAL_HURRY] = g_signal_new ("hurry", AJUL_TYPE_PLAYBACK, G_SIGNAL_RUN_LAST, 0, NULL,
                                        NULL, NULL, G_TYPE_NONE, 0);
}

static void
ajul_playback_init (AjulPlayback *self)
{
}

AjulPlayback *
ajul_playback_new (AjulRuntime *runtime)
{
  AjulPlayback *self = g_object_new (AJUL_TYPE_PLAYBACK, NULL);
  AjulCursor *cursor = ajul_cursor_new (runtime);
  AjulGame *game = ajul_cursor_get_game (cursor);

  self->cursor = cursor;
  self->latest = ajul_snapshot_ref (ajul_game_get_snapshot (game));
  self->shown = ajul_snapshot_ref (self->latest);
  for (int seat = 0; seat < RULES_MAX_SEATS; seat++)
    self->seats[seat] = ajul_seat_new (cursor, seat);
  show_position (self, &self->shown->position);

  g_object_connect (game, "swapped-signal::notify::snapshot", snapshot_cb, self,
                    "swapped-signal::notify::record", update_properties, self, NULL);
  g_signal_connect_swapped (cursor, "notify", G_CALLBACK (update_properties), self);
  g_object_connect (runtime, "swapped-object-signal::notify::input-seat", update_properties, self,
                    "swapped-object-signal::notify::paused", update_properties, self,
                    "swapped-object-signal::seat-changed", update_properties, self, NULL);

  return self;
}

AjulCursor *
ajul_playback_get_cursor (AjulPlayback *self)
{
  return self->cursor;
}

AjulSeat *
ajul_playback_get_seat (AjulPlayback *self, int seat)
{
  g_return_val_if_fail (seat >= 0 && seat < RULES_MAX_SEATS, NULL);

  return self->seats[seat];
}

void
ajul_playback_disconnect (AjulPlayback *self, gpointer data)
{
  g_signal_handlers_disconnect_by_data (self, data);
  g_signal_handlers_disconnect_by_data (ajul_playback_get_game (self), data);
  for (int seat = 0; seat < RULES_MAX_SEATS; seat++)
    g_signal_handlers_disconnect_by_data (self->seats[seat], data);
}

AjulGame *
ajul_playback_get_game (AjulPlayback *self)
{
  return ajul_cursor_get_game (self->cursor);
}

void
ajul_playback_wait (AjulPlayback *self, guint timeout_ms)
{
  gint64 deadline = g_get_monotonic_time () + timeout_ms * G_TIME_SPAN_MILLISECOND;

  g_return_if_fail (self->emitting);

  if (self->n_waits++ == 0 || deadline > self->deadline) {
    g_clear_handle_id (&self->timeout, g_source_remove);
    self->timeout = g_timeout_add_once (timeout_ms, timeout_cb, self);
    self->deadline = deadline;
  }
}

void
ajul_playback_done (AjulPlayback *self)
{
  if (self->n_waits == 0 || --self->n_waits > 0)
    return;

  stop_waiting (self);
  go_on (self, FALSE);
}

void
ajul_playback_skip (AjulPlayback *self)
{
  self->skipping = self->playing;
  go_on (self, TRUE);
}

gboolean
ajul_playback_is_playing (AjulPlayback *self)
{
  return self->playing;
}

gboolean
ajul_playback_awaits_deal (AjulPlayback *self)
{
  return self->shown->position.phase == RULES_PHASE_DEAL && !ajul_snapshot_is_finished (self->shown)
         && !ajul_cursor_get_browsing (self->cursor);
}
