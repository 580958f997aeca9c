/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "game/ajul-cursor.h"

#include "game/ajul-game-private.h"
#include "game/ajul-human-seat.h"
#include "rules/legal.h"

struct _AjulCursor {
  GObject parent_instance;

  AjulRuntime *runtime;
  AjulGame *shown;
  AjulMarks *marks;
  AjulNode *present; /* where the game stood when it was last heard of */
  gboolean view_is_busy;
  gboolean holds_runtime;
  GQueue errands; /* the nodes that the game has been sent to, and has not reached yet */

  gboolean looking_back;
  gboolean browsing;
  int input_seat;
  gboolean can_branch;
};

G_DEFINE_FINAL_TYPE (AjulCursor, ajul_cursor, G_TYPE_OBJECT)

enum { PROP_LOOKING_BACK = 1, PROP_BROWSING, PROP_INPUT_SEAT, PROP_CAN_BRANCH, N_PROPS };

static GParamSpec *properties[N_PROPS];

static void
set (AjulCursor *self, int *field, int value, guint id)
{
  if (*field != value) {
    *field = value;
    g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
  }
}

static int
find_input_seat (AjulCursor *self)
{
  int seat = ajul_game_get_seat (self->shown);

  if (self->view_is_busy || self->errands.length > 0)
    return RULES_NO_SEAT;
  if (!self->looking_back)
    return ajul_runtime_get_input_seat (self->runtime) == seat ? seat : RULES_NO_SEAT;
  if (!self->can_branch || ajul_runtime_get_paused (self->runtime)
      || !ajul_runtime_seat_is_human (self->runtime, seat)
      || (ajul_game_get_snapshot (self->shown)->resigned & 1U << seat) != 0)
    return RULES_NO_SEAT;
  return seat;
}

static void
update (AjulCursor *self)
{
  gboolean away = ajul_game_get_node (self->shown) != self->present;

  g_object_freeze_notify (G_OBJECT (self));
  set (self, &self->looking_back, away, PROP_LOOKING_BACK);
  set (self, &self->browsing, away || ajul_runtime_get_browsing (self->runtime), PROP_BROWSING);
  set (self, &self->input_seat, find_input_seat (self), PROP_INPUT_SEAT);
  g_object_thaw_notify (G_OBJECT (self));
}

static void
hold_runtime (AjulCursor *self, gboolean holds)
{
  if (holds == self->holds_runtime)
    return;

  self->holds_runtime = holds;
  if (holds)
    ajul_runtime_hold (self->runtime);
  else
    ajul_runtime_release (self->runtime);
}

/* Views hear that the input has ended only after they have seen the move that ended it. */
static void
show (AjulCursor *self, AjulNode *node)
{
  g_object_freeze_notify (G_OBJECT (self));
  set (self, &self->looking_back, node != self->present, PROP_LOOKING_BACK);
  set (self, &self->browsing, self->looking_back || ajul_runtime_get_browsing (self->runtime),
       PROP_BROWSING);
  set (self, &self->input_seat, RULES_NO_SEAT, PROP_INPUT_SEAT);
  ajul_marks_clear_moves (self->marks);
  ajul_game_set_node (self->shown, node);
  update (self);
  g_object_thaw_notify (G_OBJECT (self));
}

static void
game_moved_cb (AjulCursor *self, GParamSpec *pspec, AjulGame *game)
{
  AjulNode *node = ajul_game_get_node (game);
  gboolean was_sent_for = g_queue_remove (&self->errands, node);
  gboolean stays = was_sent_for || (self->looking_back && node->parent == self->present);

  self->present = node;
  if (stays) {
    update (self);
  } else {
    show (self, node);
    hold_runtime (self, self->view_is_busy);
  }
}

static void
ajul_cursor_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  AjulCursor *self = AJUL_CURSOR (object);
  const gboolean flags[N_PROPS] = {
    [PROP_LOOKING_BACK] = self->looking_back,
    [PROP_BROWSING] = self->browsing,
    [PROP_CAN_BRANCH] = self->can_branch,
  };

  if (id == PROP_INPUT_SEAT)
    g_value_set_int (value, self->input_seat);
  else
    g_value_set_boolean (value, flags[id]);
}

static void
ajul_cursor_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  AjulCursor *self = AJUL_CURSOR (object);

  set (self, &self->can_branch, g_value_get_boolean (value), PROP_CAN_BRANCH);
  update (self);
}

static void
ajul_cursor_finalize (GObject *object)
{
  AjulCursor *self = AJUL_CURSOR (object);

  hold_runtime (self, FALSE);
  g_queue_clear (&self->errands);
  g_object_unref (self->marks);
  g_object_unref (self->shown);
  g_object_unref (self->runtime);

  G_OBJECT_CLASS (ajul_cursor_parent_class)->finalize (object);
}

static void
ajul_cursor_class_init (AjulCursorClass *klass)
{
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ajul_cursor_get_property;
  object_class->set_property = ajul_cursor_set_property;
  object_class->finalize = ajul_cursor_finalize;

  properties[PROP_LOOKING_BACK] = g_param_spec_boolean ("looking-back", NULL, NULL, FALSE, flags);
  properties[PROP_BROWSING] = g_param_spec_boolean ("browsing", NULL, NULL, FALSE, flags);
  properties[PROP_INPUT_SEAT] = g_param_spec_int ("input-seat", NULL, NULL, RULES_NO_SEAT,
                                                  RULES_MAX_SEATS - 1, RULES_NO_SEAT, flags);
  properties[PROP_CAN_BRANCH] =
    g_param_spec_boolean ("can-branch", NULL, NULL, FALSE, flags | G_PARAM_WRITABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
ajul_cursor_init (AjulCursor *self)
{
  self->marks = g_object_new (AJUL_TYPE_MARKS, NULL);
}

AjulCursor *
ajul_cursor_new (AjulRuntime *runtime)
{
  AjulCursor *self = g_object_new (AJUL_TYPE_CURSOR, NULL);
  AjulGame *game = ajul_runtime_get_game (runtime);

  self->runtime = g_object_ref (runtime);
  self->shown = ajul_game_new_view (game);
  self->present = ajul_game_get_node (game);
  g_signal_connect_object (game, "notify::snapshot", G_CALLBACK (game_moved_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (runtime, "notify", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (runtime, "seat-changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return self;
}

AjulRuntime *
ajul_cursor_get_runtime (AjulCursor *self)
{
  return self->runtime;
}

AjulGame *
ajul_cursor_get_game (AjulCursor *self)
{
  return self->shown;
}

AjulMarks *
ajul_cursor_get_marks (AjulCursor *self)
{
  return self->marks;
}

gboolean
ajul_cursor_get_looking_back (AjulCursor *self)
{
  return self->looking_back;
}

gboolean
ajul_cursor_get_browsing (AjulCursor *self)
{
  return self->browsing;
}

int
ajul_cursor_get_input_seat (AjulCursor *self)
{
  return self->input_seat;
}

gboolean
ajul_cursor_is_read_only (AjulCursor *self)
{
  return self->looking_back && !self->can_branch;
}

void
ajul_cursor_look_at (AjulCursor *self, AjulNode *node)
{
  if (node == NULL || node == ajul_game_get_node (self->shown))
    return;

  hold_runtime (self, FALSE);
  show (self, node);
}

static void
send_for_game (AjulCursor *self)
{
  AjulNode *node = ajul_game_get_node (self->shown);

  if (node != (self->errands.length > 0 ? g_queue_peek_tail (&self->errands) : self->present))
    g_queue_push_tail (&self->errands, node);
  ajul_runtime_go_to (self->runtime, node);
  update (self);
}

gboolean
ajul_cursor_play (AjulCursor *self, RulesMove move)
{
  if (self->input_seat == RULES_NO_SEAT)
    return FALSE;
  if (!self->looking_back)
    return ajul_runtime_play (self->runtime, move);
  if (rules_check_move (ajul_game_get_position (self->shown), move) != RULES_MOVE_LEGAL)
    return FALSE;

  send_for_game (self);
  ajul_runtime_play_on_arrival (self->runtime, move);
  return TRUE;
}

void
ajul_cursor_play_on (AjulCursor *self)
{
  if (self->looking_back && self->can_branch)
    send_for_game (self);
  else
    ajul_cursor_look_at (self, self->present);
  ajul_runtime_play_on (self->runtime);
}

void
ajul_cursor_seek (AjulCursor *self, AjulNode *node)
{
  ajul_cursor_look_at (self, node);
  if (node != NULL && node->first_child == NULL && self->can_branch)
    ajul_cursor_play_on (self);
}

/* Undo and redo stop where a person here decides, or at every move if none is seated. */
static gboolean
is_stop (AjulRuntime *runtime, const AjulNode *node)
{
  const AjulSnapshot *snapshot = node->snapshot;
  int seat = ajul_snapshot_get_seat_to_move (snapshot);

  if (seat == RULES_NO_SEAT)
    return FALSE;
  if (ajul_runtime_find_seats (runtime, AJUL_TYPE_HUMAN_SEAT) == 0)
    return TRUE;

  /* A wall tile with one place left is no decision: the window would play it again at once. */
  return ajul_runtime_seat_is_human (runtime, seat) && !(snapshot->resigned >> seat & 1)
         && (snapshot->position.phase != RULES_PHASE_TILING
             || rules_count_moves (&snapshot->position) > 1);
}

static AjulNode *
find_undo_node (AjulCursor *self)
{
  AjulNode *node = ajul_game_get_node (self->shown)->parent;

  while (node != NULL && !is_stop (self->runtime, node))
    node = node->parent;

  return node;
}

static AjulNode *
find_redo_node (AjulCursor *self)
{
  AjulNode *node = ajul_node_get_next (ajul_game_get_node (self->shown));

  while (node != NULL && node->first_child != NULL && !is_stop (self->runtime, node))
    node = ajul_node_get_next (node);

  return node;
}

static gboolean
move_game (AjulCursor *self, AjulNode *node)
{
  if (node == NULL || !self->can_branch)
    return FALSE;

  /* The cursor first: the game may be there already. */
  ajul_cursor_look_at (self, node);
  send_for_game (self);
  if (node->first_child == NULL)
    ajul_runtime_play_on (self->runtime);

  return TRUE;
}

gboolean
ajul_cursor_has_undo (AjulCursor *self)
{
  return find_undo_node (self) != NULL;
}

gboolean
ajul_cursor_undo (AjulCursor *self)
{
  return move_game (self, find_undo_node (self));
}

gboolean
ajul_cursor_redo (AjulCursor *self)
{
  return move_game (self, find_redo_node (self));
}

void
ajul_cursor_set_held (AjulCursor *self, gboolean held)
{
  self->view_is_busy = held;
  if (!held)
    hold_runtime (self, FALSE);
  update (self);
}
