/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "players/ajul-level.h"

#include <glib/gi18n-lib.h>

#include "players/ajul-spec.h"

/* The ratings are those measured in docs/master.md, with the greedy player at 1000. */
static const struct {
  const char *name;
  int elo;
  const char *description;
} levels[AJUL_N_LEVELS] = {
  /* Translators: an animal as the name of a computer player, and how it plays. */
  { NC_ ("level", "Chick"), 750, NC_ ("level", "Takes whatever catches its eye") },
  /* Translators: an animal as the name of a computer player, and how it plays. */
  { NC_ ("level", "Hare"), 1000, NC_ ("level", "Grabs quick points, and often slips") },
  /* Translators: an animal as the name of a computer player, and how it plays. */
  { NC_ ("level", "Frog"), 1240, NC_ ("level", "Plays tidily, one move at a time") },
  /* Translators: an animal as the name of a computer player, and how it plays. */
  { NC_ ("level", "Cat"), 1450, NC_ ("level", "Thinks about your next move too") },
  /* Translators: an animal as the name of a computer player, and how it plays. */
  { NC_ ("level", "Fox"), 1660, NC_ ("level", "Takes the tiles that you need") },
  /* Translators: an animal as the name of a computer player, and how it plays. */
  { NC_ ("level", "Owl"), 1890, NC_ ("level", "Plans far ahead, with a lapse now and then") },
  /* Translators: an animal as the name of a computer player, and how it plays. */
  { NC_ ("level", "Wolf"), 2120, NC_ ("level", "Punishes mistakes, and makes very few") },
  /* Translators: an animal as the name of a computer player, and how it plays. */
  { NC_ ("level", "Lion"), 2360, NC_ ("level", "Full strength: it holds nothing back") },
};

static gboolean
is_level (int level)
{
  return level >= 1 && level <= AJUL_N_LEVELS;
}

const char *
ajul_level_get_name (int level)
{
  g_return_val_if_fail (is_level (level), NULL);

  return g_dpgettext2 (GETTEXT_PACKAGE, "level", levels[level - 1].name);
}

const char *
ajul_level_get_description (int level)
{
  g_return_val_if_fail (is_level (level), NULL);

  return g_dpgettext2 (GETTEXT_PACKAGE, "level", levels[level - 1].description);
}

int
ajul_level_get_elo (int level)
{
  g_return_val_if_fail (is_level (level), 0);

  return levels[level - 1].elo;
}

int
ajul_level_nearest (int rating)
{
  int level = 1;

  while (level < AJUL_N_LEVELS
         && ajul_level_get_elo (level + 1) - rating < rating - ajul_level_get_elo (level))
    level++;

  return level;
}

char *
ajul_level_dup_player (int level)
{
  return g_strdup_printf (AJUL_LEVEL_PLUGIN ":level=%d", level);
}

int
ajul_level_of_player (const char *player)
{
  g_autoptr (AjulSpec) spec = ajul_spec_parse (player, AJUL_SPEC_FROM_DATA, NULL);
  guint64 level = AJUL_N_LEVELS;
  const char *text;

  if (spec == NULL || !g_str_equal (spec->name, AJUL_LEVEL_PLUGIN))
    return 0;

  text = ajul_spec_get_option (spec, "level");
  if (text != NULL && !g_ascii_string_to_unsigned (text, 10, 1, AJUL_N_LEVELS, &level, NULL))
    return 0;

  return (int) level;
}

int
ajul_level_of_table (char *const *players, int n_seats, int person)
{
  int level = -1;

  for (int seat = 0; seat < n_seats; seat++) {
    if ((players[seat] == NULL) != (seat == person))
      return 0;

    if (seat != person) {
      int other = ajul_level_of_player (players[seat]);

      level = level < 0 || level == other ? other : 0;
    }
  }

  return level;
}
