/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "game/ajul-disc-words.h"

#include <glib/gi18n-lib.h>

#include "base/ajul-text.h"
#include "game/ajul-narrator-colours.h"

/* msgfmt checks the translations of these formats. */
#pragma GCC diagnostic ignored "-Wformat-nonliteral"

static const char *const labels[RULES_N_DISC_CODES] = {
  NC_ ("disc", "No disc"),
  NC_ ("disc", "Fifth tile"),
  NC_ ("disc", "Blue magnet"),
  NC_ ("disc", "Yellow magnet"),
  NC_ ("disc", "Red magnet"),
  NC_ ("disc", "Black magnet"),
  NC_ ("disc", "White magnet"),
  /* Translators: the disc on which the tiles that are not taken stay. */
  NC_ ("disc", "Keep"),
  /* Translators: the disc whose other tiles are passed on to the neighbouring factories. */
  NC_ ("disc", "Pass"),
  NC_ ("disc", "Shield"),
  NC_ ("disc", "Pass, under way"),
  NC_ ("disc", "Shield, taken"),
};

static const char *const fifth[RULES_N_COLOURS] = {
  N_ ("Factory %d gets a fifth tile, which is blue."),
  N_ ("Factory %d gets a fifth tile, which is yellow."),
  N_ ("Factory %d gets a fifth tile, which is red."),
  N_ ("Factory %d gets a fifth tile, which is black."),
  N_ ("Factory %d gets a fifth tile, which is white."),
};

static const AjulPlural attracted[RULES_N_COLOURS] = {
  { NN_ ("The magnet of factory %d draws %d blue tile.",
         "The magnet of factory %d draws %d blue tiles.") },
  { NN_ ("The magnet of factory %d draws %d yellow tile.",
         "The magnet of factory %d draws %d yellow tiles.") },
  { NN_ ("The magnet of factory %d draws %d red tile.",
         "The magnet of factory %d draws %d red tiles.") },
  { NN_ ("The magnet of factory %d draws %d black tile.",
         "The magnet of factory %d draws %d black tiles.") },
  { NN_ ("The magnet of factory %d draws %d white tile.",
         "The magnet of factory %d draws %d white tiles.") },
};

static const AjulPlural passed[RULES_N_COLOURS] = {
  /* Translators: %s is a player. */
  { NN_ ("%s passes %d blue tile to factory %d.", "%s passes %d blue tiles to factory %d.") },
  /* Translators: %s is a player. */
  { NN_ ("%s passes %d yellow tile to factory %d.", "%s passes %d yellow tiles to factory %d.") },
  /* Translators: %s is a player. */
  { NN_ ("%s passes %d red tile to factory %d.", "%s passes %d red tiles to factory %d.") },
  /* Translators: %s is a player. */
  { NN_ ("%s passes %d black tile to factory %d.", "%s passes %d black tiles to factory %d.") },
  /* Translators: %s is a player. */
  { NN_ ("%s passes %d white tile to factory %d.", "%s passes %d white tiles to factory %d.") },
};

static const AjulPlural passed_by_you[RULES_N_COLOURS] = {
  { NN_ ("You pass %d blue tile to factory %d.", "You pass %d blue tiles to factory %d.") },
  { NN_ ("You pass %d yellow tile to factory %d.", "You pass %d yellow tiles to factory %d.") },
  { NN_ ("You pass %d red tile to factory %d.", "You pass %d red tiles to factory %d.") },
  { NN_ ("You pass %d black tile to factory %d.", "You pass %d black tiles to factory %d.") },
  { NN_ ("You pass %d white tile to factory %d.", "You pass %d white tiles to factory %d.") },
};

const char *
ajul_disc_label (RulesDisc disc)
{
  return g_dpgettext2 (GETTEXT_PACKAGE, "disc", labels[disc]);
}

const char *
ajul_disc_explain (RulesDisc disc)
{
  switch (disc) {
  case RULES_DISC_NONE:
    return _("The tiles that are not taken go to the centre.");
  case RULES_DISC_EXTRA:
    return _("This factory is dealt five tiles.");
  case RULES_DISC_KEEP:
    return _("The tiles that are not taken stay on this factory.");
  case RULES_DISC_PASS:
  case RULES_DISC_PASSING:
    return _("Whoever takes here passes each other colour to one of the two neighbours.");
  case RULES_DISC_SHIELD:
    return _("Whoever takes here wins the shield, which catches the next tile for their floor at no cost.");
  case RULES_DISC_GONE:
    return _("This factory has left the ring until the next round, so its neighbours are next to each other.");
  default:
    return _("After the deal, this factory draws one tile of the magnet’s colour from each neighbour.");
  }
}

const char *
ajul_discs_introduce (void)
{
  return _("In each round, as many factories as there are seats get a disc by lot. The factories form a ring, in which the last is next to the first.");
}

static char *
narrate_deal (const RulesPosition *position)
{
  g_autoptr (GString) list = g_string_new (NULL);

  for (int factory = 1; factory <= rules_position_n_factories (position); factory++) {
    RulesDisc disc = rules_disc_at (position->discs, factory);

    if (disc != RULES_DISC_NONE)
      ajul_text_append (
        list,
        C_("list separator", ", "),
            /* Translators: an item in a list. %1$s is the name of a disc, such as "Shield". */
            g_strdup_printf (_("%1$s on factory %2$d"), ajul_disc_label (disc), factory));
  }

  /* Translators: %s is a list such as "Shield on factory 2, Keep on factory 5". */
  return list->len > 0 ? g_strdup_printf (_("Discs: %s."), list->str) : NULL;
}

static char *
narrate_catch (const AjulAction *action)
{
  if (!action->caught)
    return NULL;

  return g_strdup (action->took_marker ? _("The shield catches the marker.")
                                       : _("The shield catches one tile."));
}

static char *
narrate_take (const AjulAction *action, const char *name, gboolean is_you)
{
  GString *text = g_string_new (NULL);

  if (action->disc == RULES_DISC_KEEP
      && action->position.sources[rules_move_source (action->move)] != 0)
    g_string_append (text, _("The rest stays on the factory."));
  else if (action->disc == RULES_DISC_SHIELD && is_you)
    g_string_append (text, _("You win the shield."));
  else if (action->disc == RULES_DISC_SHIELD)
    /* Translators: %s is a player. */
    g_string_append_printf (text, _("%s wins the shield."), name);
  ajul_text_append (text, " ", narrate_catch (action));

  return g_string_free (text, text->len == 0);
}

char *
ajul_narrate_discs (const AjulAction *action, const char *name, gboolean is_you)
{
  int n = action->n_taken;

  switch (action->kind) {
  case AJUL_ACTION_DEAL:
    return narrate_deal (&action->position);
  case AJUL_ACTION_EXTRA:
    return g_strdup_printf (_(fifth[action->colour]), action->factory);
  case AJUL_ACTION_MAGNET:
    return g_strdup_printf (ajul_plural_translate (attracted[action->colour], n), action->factory,
                            n);
  case AJUL_ACTION_TAKE:
    return narrate_take (action, name, is_you);
  case AJUL_ACTION_PASS:
    return is_you ? g_strdup_printf (ajul_plural_translate (passed_by_you[action->colour], n), n,
                                     rules_move_factory (action->move))
                  : g_strdup_printf (ajul_plural_translate (passed[action->colour], n), name, n,
                                     rules_move_factory (action->move));
  case AJUL_ACTION_FALL:
    return narrate_catch (action);
  default:
    return NULL;
  }
}
