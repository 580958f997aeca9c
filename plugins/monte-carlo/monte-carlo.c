/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "ajul/ajul-private.h"
#include "tree.h"

enum {
  DEFAULT_PLAYOUTS = 20000,
  MAX_PLAYOUTS = 1000000,
  PLAYOUTS_PER_REPORT = 4096,
};

#define DEFAULT_EXPLORATION 0.3

G_DECLARE_FINAL_TYPE (MonteCarloPlayer, monte_carlo_player, MONTE_CARLO, PLAYER, GObject)

struct _MonteCarloPlayer {
  GObject parent_instance;

  guint playouts;
  double exploration;
};

enum {
  PROP_PLAYOUTS = 1,
  PROP_EXPLORATION,
  N_PROPS,
};

/* A playout counts as one node. */
static AjulMove
monte_carlo_player_choose_move (AjulPlayer *player,
                                const AjulPosition *position,
                                AjulSearch *search,
                                GError **error)
{
  MonteCarloPlayer *self = MONTE_CARLO_PLAYER (player);
  g_autoptr (Tree) tree = tree_new (ajul_position_as_rules (position), self->exploration,
                                    ajul_search_get_limits (search)->seed);
  guint64 budget = ajul_search_has_budget (search) ? G_MAXUINT64 : self->playouts;
  guint64 playouts = 0;
  guint deepest = 0;

  do {
    guint depth = tree_grow (tree);

    deepest = MAX (deepest, depth);
    if (++playouts % PLAYOUTS_PER_REPORT == 0)
      ajul_search_report_progress (search, deepest, playouts);
  } while (playouts < budget && tree_can_grow (tree)
           && !ajul_search_should_stop (search, playouts));

  ajul_search_report_progress (search, deepest, playouts);

  return tree_get_best_move (tree);
}

static void
player_iface_init (AjulPlayerInterface *iface)
{
  iface->choose_move = monte_carlo_player_choose_move;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (MonteCarloPlayer,
                               monte_carlo_player,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (AJUL_TYPE_PLAYER, player_iface_init))

static void
monte_carlo_player_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  MonteCarloPlayer *self = MONTE_CARLO_PLAYER (object);

  if (id == PROP_PLAYOUTS)
    g_value_set_uint (value, self->playouts);
  else
    g_value_set_double (value, self->exploration);
}

static void
monte_carlo_player_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  MonteCarloPlayer *self = MONTE_CARLO_PLAYER (object);

  if (id == PROP_PLAYOUTS)
    self->playouts = g_value_get_uint (value);
  else
    self->exploration = g_value_get_double (value);
}

static void
monte_carlo_player_class_init (MonteCarloPlayerClass *klass)
{
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_CONSTRUCT | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamSpec *props[N_PROPS] = { NULL };

  object_class->get_property = monte_carlo_player_get_property;
  object_class->set_property = monte_carlo_player_set_property;

  props[PROP_PLAYOUTS] =
    /* Translators: a playout is a quick game that a computer player imagines. */
    g_param_spec_uint ("playouts", _("Playouts"), _("How many games it imagines for each move"),
                                                      1, MAX_PLAYOUTS, DEFAULT_PLAYOUTS, flags);
  props[PROP_EXPLORATION] = g_param_spec_double (
    "exploration", _("Exploration"), _("How much it tries moves that have done badly so far"), 0,
                                         2, DEFAULT_EXPLORATION, flags);
  g_object_class_install_property (object_class, PROP_PLAYOUTS, props[PROP_PLAYOUTS]);
  g_object_class_install_property (object_class, PROP_EXPLORATION, props[PROP_EXPLORATION]);
}

static void
monte_carlo_player_init (MonteCarloPlayer *self)
{
}

AJUL_DEFINE_PLUGIN (monte_carlo_player_get_type ())
