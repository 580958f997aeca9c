/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "coach/ajul-coach-private.h"

struct _AjulCoach {
  GObject parent_instance;

  AjulCoachLoader loader;
  gpointer loader_data;
  char *spec; /* NULL with a loader of the caller's */
  AjulSpecOrigin origin;

  AjulAnalyst *spare; /* atomic */
};

G_DEFINE_FINAL_TYPE (AjulCoach, ajul_coach, G_TYPE_OBJECT)

static AjulAnalyst *
load_player (gboolean solo, gpointer data, GCancellable *cancellable, GError **error)
{
  AjulCoach *self = data;
  g_autoptr (AjulSpec) spec = solo ? ajul_spec_parse (self->spec, self->origin, NULL) : NULL;

  if (spec != NULL && spec->kind == AJUL_SPEC_PLUGIN
      && ajul_spec_get_option (spec, "threads") == NULL) {
    g_autoptr (GError) reason = NULL;
    g_autofree char *text = NULL;
    AjulAnalyst *analyst;

    ajul_spec_set_option (spec, "threads", "1");
    text = ajul_spec_to_string (spec);
    analyst = ajul_players_load_analyst (text, self->origin, cancellable, &reason);

    /* A plugin need not have that option. */
    if (!g_error_matches (reason, AJUL_PLAYERS_ERROR, AJUL_PLAYERS_ERROR_OPTION)) {
      if (reason != NULL)
        g_propagate_error (error, g_steal_pointer (&reason));
      return analyst;
    }
  }

  return ajul_players_load_analyst (self->spec, self->origin, cancellable, error);
}

static void
ajul_coach_finalize (GObject *object)
{
  AjulCoach *self = AJUL_COACH (object);

  g_clear_object (&self->spare);
  g_free (self->spec);

  G_OBJECT_CLASS (ajul_coach_parent_class)->finalize (object);
}

static void
ajul_coach_class_init (AjulCoachClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ajul_coach_finalize;
}

static void
ajul_coach_init (AjulCoach *self)
{
}

AjulCoach *
ajul_coach_new_with_loader (AjulCoachLoader loader, gpointer data)
{
  AjulCoach *self = g_object_new (AJUL_TYPE_COACH, NULL);

  self->loader = loader;
  self->loader_data = data;

  return self;
}

AjulCoach *
ajul_coach_new (const char *spec, AjulSpecOrigin origin)
{
  AjulCoach *self = ajul_coach_new_with_loader (load_player, NULL);

  self->loader_data = self;
  self->spec = g_strdup (spec);
  self->origin = origin;

  return self;
}

/* Takes @analyst, which may be NULL after an error. */
static AjulAnalyst *
check_format (AjulCoach *self, AjulAnalyst *analyst, const RulesPosition *position, GError **error)
{
  if (analyst != NULL && self->spec != NULL
      && !ajul_players_check_format (AJUL_PLAYER (analyst), position->n_seats, position->rule_set,
                                     error))
    g_clear_object (&analyst);

  return analyst;
}

AjulAnalyst *
ajul_coach_borrow (AjulCoach *self,
                   const RulesPosition *position,
                   GCancellable *cancellable,
                   GError **error)
{
  AjulAnalyst *analyst = g_atomic_pointer_exchange (&self->spare, NULL);

  if (analyst == NULL)
    analyst = self->loader (FALSE, self->loader_data, cancellable, error);

  return check_format (self, analyst, position, error);
}

void
ajul_coach_give_back (AjulCoach *self, AjulAnalyst *analyst)
{
  AjulAnalyst *other = g_atomic_pointer_exchange (&self->spare, g_object_ref (analyst));

  g_clear_object (&other);
}

AjulAnalyst *
ajul_coach_load_solo (AjulCoach *self,
                      const RulesPosition *position,
                      GCancellable *cancellable,
                      GError **error)
{
  return check_format (self, self->loader (TRUE, self->loader_data, cancellable, error), position,
                       error);
}

AjulAnalysis *
ajul_coach_analyse (AjulCoach *self,
                    const RulesPosition *position,
                    guint n_lines,
                    AjulSearch *search,
                    GError **error)
{
  GCancellable *cancellable = ajul_search_get_cancellable (search);
  g_autoptr (AjulAnalyst) analyst = ajul_coach_borrow (self, position, cancellable, error);
  AjulAnalysis *analysis;

  if (analyst == NULL)
    return NULL;

  analysis = ajul_analyst_analyse (analyst, ajul_position_from_rules (position), NULL, 0, n_lines,
                                   search, error);
  if (analysis != NULL || g_cancellable_is_cancelled (cancellable))
    ajul_coach_give_back (self, analyst);

  return analysis;
}

gboolean
ajul_coach_keeps_budget (AjulCoach *self)
{
  g_autoptr (AjulSpec) spec =
    self->spec != NULL ? ajul_spec_parse (self->spec, self->origin, NULL) : NULL;

  return spec != NULL && spec->kind == AJUL_SPEC_PLUGIN
         && g_str_equal (spec->name, AJUL_DEFAULT_COACH);
}

const char *
ajul_coach_get_spec (AjulCoach *self)
{
  return self->spec != NULL ? self->spec : "";
}

AjulLine
ajul_line_of_analysis (const AjulAnalysis *analysis, guint rank)
{
  gsize n_moves;
  const AjulMove *moves = ajul_analysis_get_line (analysis, rank, &n_moves);
  AjulLine line = { (int) MIN (n_moves, AJUL_MAX_LINE) };

  for (int i = 0; i < line.length; i++)
    line.moves[i] = (RulesMove) moves[i];

  return line;
}
