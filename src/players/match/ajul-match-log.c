/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "players/match/ajul-match-log.h"

#include <glib/gi18n.h>
#include <unistd.h>

#include "base/ajul-text.h"

enum {
  BAR_WIDTH = 30,
  BAR_INTERVAL_US = 100 * G_TIME_SPAN_MILLISECOND,
  LINE_INTERVAL_US = 10 * G_TIME_SPAN_SECOND, /* where there is no terminal to redraw */
  MAX_TOLD_FAULTS = 20,
};

struct _AjulMatchLog {
  guint n_earlier;
  guint n_games;
  gboolean keeps_score;
  gboolean terminal;
  int drawn_width;
  gint64 start_time;
  gint64 drawn_time;
  guint n_faults;
  guint wins, draws, losses; /* of the first player */
};

static void
erase_bar (AjulMatchLog *self)
{
  if (self->terminal && self->drawn_width > 0)
    g_printerr ("\r%*s\r", self->drawn_width, "");
  self->drawn_width = 0;
}

static void
draw_bar (AjulMatchLog *self)
{
  guint done = self->wins + self->draws + self->losses;
  gint64 left = done > 0 ? (g_get_monotonic_time () - self->start_time) / done
                             * (self->n_games - done) / G_TIME_SPAN_SECOND
                         : 0;
  guint shown = self->n_earlier + done;
  guint total = self->n_earlier + self->n_games;
  g_autoptr (GString) bar = g_string_new ("[");

  for (guint i = 0; i < BAR_WIDTH; i++)
    g_string_append_c (bar, (guint64) shown * BAR_WIDTH > (guint64) i * total ? '#' : '.');
  g_string_append_printf (bar, "] %u/%u", shown, total);
  if (self->keeps_score)
    g_string_append_printf (bar, "  +%u =%u -%u", self->wins, self->draws, self->losses);
  if (done > 0)
    g_string_append_printf (bar, "  %d:%02d", (int) (left / 60), (int) (left % 60));

  erase_bar (self);
  g_printerr ("%s%s", bar->str, self->terminal ? "" : "\n");
  self->drawn_width = (int) bar->len;
  self->drawn_time = g_get_monotonic_time ();
}

static void
tell_fault (AjulMatchLog *self, const AjulMatchGame *game, const char *player, const GError *error)
{
  /* Translators: %2$s is a player, and %3$s says what it did. A "deal" is here the luck of a whole
   * game, which is played from every seat. */
  g_autofree char *text = g_strdup_printf (_("Deal %1$u: %2$s forfeits a game. %3$s"),
                                              game->deal + 1, player, error->message);
  g_autofree char *safe = ajul_text_sanitize (text, 0);

  if (++self->n_faults > MAX_TOLD_FAULTS + 1)
    return;

  erase_bar (self);
  g_printerr ("%s\n",
              self->n_faults <= MAX_TOLD_FAULTS ? safe : _("Further faults are only counted."));
}

static void
add_game (AjulMatchLog *self, const AjulMatch *match, const AjulPlayedGame *played)
{
  for (int player = 0; player < match->n_players; player++) {
    const char *name = match->names[player] != NULL ? match->names[player] : match->players[player];

    if (played->errors[player] != NULL)
      tell_fault (self, &played->game, name, played->errors[player]);
  }

  if (played->game.winners == 1)
    self->wins++;
  else if (played->game.winners & 1)
    self->draws++;
  else
    self->losses++;
}

void
ajul_match_log_add_deal (AjulMatchLog *self, const AjulMatch *match, AjulPlayedGame *const *games)
{
  for (int i = 0; i < match->n_players; i++)
    add_game (self, match, games[i]);

  if (g_get_monotonic_time () - self->drawn_time
      >= (self->terminal ? BAR_INTERVAL_US : LINE_INTERVAL_US))
    draw_bar (self);
}

AjulMatchLog *
ajul_match_log_new (guint n_earlier, guint n_games, gboolean keeps_score)
{
  AjulMatchLog *self = g_new0 (AjulMatchLog, 1);

  self->n_earlier = n_earlier;
  self->n_games = n_games;
  self->keeps_score = keeps_score;
  self->terminal = isatty (STDERR_FILENO);
  self->start_time = self->drawn_time = g_get_monotonic_time ();
  if (self->terminal)
    draw_bar (self);

  return self;
}

void
ajul_match_log_free (AjulMatchLog *self)
{
  erase_bar (self);
  g_free (self);
}
