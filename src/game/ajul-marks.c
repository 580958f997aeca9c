/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "game/ajul-marks.h"

typedef struct {
  gconstpointer owner;
  RulesMove move;
} Mark;

struct _AjulMarks {
  GObject parent_instance;

  GArray *moves; /* of Mark, the latest last */
  RulesMove allowed;
  char *refusal;
  GHashTable *losses; /* of doubles, by snapshot */
  int spot;
  int large_seat;
};

G_DEFINE_FINAL_TYPE (AjulMarks, ajul_marks, G_TYPE_OBJECT)

enum { PROP_MOVE = 1, PROP_REFUSAL, PROP_SPOT, PROP_LARGE_SEAT, N_PROPS };

static GParamSpec *properties[N_PROPS];
static guint judged_signal;

static void
ajul_marks_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  AjulMarks *self = AJUL_MARKS (object);

  if (id == PROP_MOVE)
    g_value_set_uint (value, ajul_marks_get_move (self));
  else if (id == PROP_REFUSAL)
    g_value_set_string (value, self->refusal);
  else
    g_value_set_int (value, id == PROP_SPOT ? self->spot : self->large_seat);
}

static void
ajul_marks_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  AjulMarks *self = AJUL_MARKS (object);

  *(id == PROP_SPOT ? &self->spot : &self->large_seat) = g_value_get_int (value);
}

static void
ajul_marks_finalize (GObject *object)
{
  g_array_unref (AJUL_MARKS (object)->moves);
  g_free (AJUL_MARKS (object)->refusal);
  g_hash_table_unref (AJUL_MARKS (object)->losses);

  G_OBJECT_CLASS (ajul_marks_parent_class)->finalize (object);
}

static void
ajul_marks_class_init (AjulMarksClass *klass)
{
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ajul_marks_get_property;
  object_class->set_property = ajul_marks_set_property;
  object_class->finalize = ajul_marks_finalize;

  properties[PROP_MOVE] = g_param_spec_uint ("move", NULL, NULL, 0, G_MAXUINT, 0, flags);
  properties[PROP_REFUSAL] = g_param_spec_string ("refusal", NULL, NULL, NULL, flags);
  properties[PROP_SPOT] =
    g_param_spec_int ("spot", NULL, NULL, 0, AJUL_SPOT_FLOOR, 0, flags | G_PARAM_WRITABLE);
  properties[PROP_LARGE_SEAT] =
    g_param_spec_int ("large-seat", NULL, NULL, RULES_NO_SEAT, RULES_MAX_SEATS - 1, RULES_NO_SEAT,
                      flags | G_PARAM_WRITABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  judged_signal = g_signal_new ("judged", AJUL_TYPE_MARKS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void
ajul_marks_init (AjulMarks *self)
{
  self->moves = g_array_new (FALSE, FALSE, sizeof (Mark));
  self->losses = g_hash_table_new_full (NULL, NULL, (GDestroyNotify) ajul_snapshot_unref, g_free);
  self->large_seat = RULES_NO_SEAT;
}

void
ajul_marks_set_move (AjulMarks *self, gconstpointer owner, RulesMove move)
{
  RulesMove before = ajul_marks_get_move (self);
  Mark mark = { owner, move };

  for (guint i = self->moves->len; i-- > 0;) {
    if (g_array_index (self->moves, Mark, i).owner == owner)
      g_array_remove_index (self->moves, i);
  }

  if (move != RULES_NO_MOVE)
    g_array_append_val (self->moves, mark);
  if (ajul_marks_get_move (self) != before)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_MOVE]);
}

RulesMove
ajul_marks_get_move (AjulMarks *self)
{
  guint n = self->moves->len;

  return n > 0 ? g_array_index (self->moves, Mark, n - 1).move : RULES_NO_MOVE;
}

void
ajul_marks_clear_moves (AjulMarks *self)
{
  if (self->moves->len > 0) {
    g_array_set_size (self->moves, 0);
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_MOVE]);
  }
}

void
ajul_marks_restrict (AjulMarks *self, RulesMove move, const char *refusal)
{
  g_free (self->refusal);
  self->refusal = g_strdup (refusal);
  self->allowed = move;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_REFUSAL]);
}

const char *
ajul_marks_get_restriction (AjulMarks *self, RulesMove *move)
{
  *move = self->allowed;

  return self->refusal;
}

void
ajul_marks_set_loss (AjulMarks *self, const AjulSnapshot *snapshot, double loss)
{
  if (loss == ajul_marks_get_loss (self, snapshot))
    return;

  g_hash_table_insert (self->losses, ajul_snapshot_ref (snapshot), g_memdup2 (&loss, sizeof loss));
  g_signal_emit (self, judged_signal, 0);
}

double
ajul_marks_get_loss (AjulMarks *self, const AjulSnapshot *snapshot)
{
  const double *loss = g_hash_table_lookup (self->losses, snapshot);

  return loss != NULL ? *loss : 0;
}

AjulSpot
ajul_marks_get_spot (AjulMarks *self)
{
  return (AjulSpot) self->spot;
}

int
ajul_marks_get_large_seat (AjulMarks *self)
{
  return self->large_seat;
}
