/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "game/ajul-game-private.h"
#include "rules/legal.h"

struct _AjulGame {
  GObject parent_instance;

  AjulGame *owner; /* of the record, if this is only a view of it */
  AjulRecord *record;
  AjulNode *node;
  GPtrArray *cuttings; /* trees that have left the record, to which a view may still point */
  RulesMove moves[RULES_MAX_MOVES];
  int n_moves;
};

G_DEFINE_FINAL_TYPE (AjulGame, ajul_game, G_TYPE_OBJECT)

enum { PROP_SNAPSHOT = 1, PROP_N_MOVES, PROP_RECORD, N_PROPS };

static GParamSpec *properties[N_PROPS];

static void
ajul_game_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  AjulGame *self = AJUL_GAME (object);

  if (id == PROP_SNAPSHOT)
    g_value_set_boxed (value, ajul_game_get_snapshot (self));
  else if (id == PROP_N_MOVES)
    g_value_set_int (value, self->n_moves);
  else
    g_value_set_pointer (value, self->record);
}

static void
ajul_game_finalize (GObject *object)
{
  AjulGame *self = AJUL_GAME (object);

  if (self->owner == NULL)
    ajul_record_free (self->record);
  g_clear_object (&self->owner);
  g_ptr_array_unref (self->cuttings);

  G_OBJECT_CLASS (ajul_game_parent_class)->finalize (object);
}

static void
ajul_game_class_init (AjulGameClass *klass)
{
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ajul_game_get_property;
  object_class->finalize = ajul_game_finalize;

  properties[PROP_SNAPSHOT] =
    g_param_spec_boxed ("snapshot", NULL, NULL, AJUL_TYPE_SNAPSHOT, flags);
  properties[PROP_N_MOVES] = g_param_spec_int ("n-moves", NULL, NULL, 0, RULES_MAX_MOVES, 0, flags);
  properties[PROP_RECORD] = g_param_spec_pointer ("record", NULL, NULL, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
ajul_game_init (AjulGame *self)
{
  self->cuttings = g_ptr_array_new_with_free_func ((GDestroyNotify) ajul_node_free);
}

static void
stand_at (AjulGame *self, AjulNode *node)
{
  self->node = node;
  if (self->owner == NULL)
    self->record->current = node;
  ajul_node_visit (node);
  self->n_moves =
    ajul_game_is_finished (self) ? 0 : rules_list_moves (&node->snapshot->position, self->moves);
}

AjulGame *
ajul_game_new (AjulRecord *record)
{
  AjulGame *self = g_object_new (AJUL_TYPE_GAME, NULL);

  self->record = record;
  stand_at (self, record->current);

  return self;
}

void
ajul_game_notify_record (AjulGame *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_RECORD]);
}

AjulGame *
ajul_game_new_view (AjulGame *owner)
{
  AjulGame *self = g_object_new (AJUL_TYPE_GAME, NULL);

  self->owner = g_object_ref (owner);
  self->record = owner->record;
  stand_at (self, owner->node);
  g_signal_connect_object (owner, "notify::record", G_CALLBACK (ajul_game_notify_record), self,
                           G_CONNECT_SWAPPED);
  return self;
}

void
ajul_game_set_node (AjulGame *self, AjulNode *node)
{
  GObject *object = G_OBJECT (self);

  if (node == self->node)
    return;

  stand_at (self, node);

  g_object_freeze_notify (object);
  g_object_notify_by_pspec (object, properties[PROP_SNAPSHOT]);
  g_object_notify_by_pspec (object, properties[PROP_N_MOVES]);
  g_object_thaw_notify (object);

  if (self->owner == NULL)
    ajul_game_notify_record (self);
}

/* @text may be what @field holds. */
static gboolean
set_text (char **field, const char *text)
{
  char *old = *field;

  if (g_strcmp0 (old, text) == 0)
    return FALSE;

  *field = g_strdup (text);
  g_free (old);

  return TRUE;
}

void
ajul_game_set_player (AjulGame *self, int seat, const char *name, const char *player)
{
  gboolean renamed = set_text (&self->record->names[seat], name);

  if (set_text (&self->record->players[seat], player) || renamed)
    ajul_game_notify_record (self);
}

void
ajul_game_set_headers (AjulGame *self, const AjulRecord *from)
{
  AjulRecord *record = self->record;

  record->has_seed = from->has_seed;
  record->seed = from->seed;
  record->time_control.loses = from->time_control.loses;
  g_clear_pointer (&record->date, g_date_time_unref);
  record->date = from->date != NULL ? g_date_time_ref (from->date) : NULL;

  for (int seat = 0; seat < RULES_MAX_SEATS; seat++) {
    set_text (&record->names[seat], from->names[seat]);
    set_text (&record->players[seat], from->players[seat]);
  }

  ajul_game_notify_record (self);
}

void
ajul_game_cut (AjulGame *self, AjulNode *node)
{
  while (node->first_child != NULL)
    g_ptr_array_add (self->cuttings, ajul_node_steal_child (node));
}

const AjulRecord *
ajul_game_get_record (AjulGame *self)
{
  return self->record;
}

AjulNode *
ajul_game_get_node (AjulGame *self)
{
  return self->node;
}

const AjulSnapshot *
ajul_game_get_snapshot (AjulGame *self)
{
  return self->node->snapshot;
}

const RulesPosition *
ajul_game_get_position (AjulGame *self)
{
  return &ajul_game_get_snapshot (self)->position;
}

int
ajul_game_get_seat (AjulGame *self)
{
  return ajul_snapshot_get_seat_to_move (ajul_game_get_snapshot (self));
}

gboolean
ajul_game_is_finished (AjulGame *self)
{
  return ajul_snapshot_is_finished (self->node->snapshot);
}

const RulesMove *
ajul_game_get_moves (AjulGame *self, int *n_moves)
{
  *n_moves = self->n_moves;

  return self->moves;
}
