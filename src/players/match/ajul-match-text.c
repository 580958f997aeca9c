/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/ajul-text.h"
#include "players/match/ajul-match-stats.h"

G_GNUC_PRINTF (3, 4)
static void
add_line (GString *text, const char *indent, const char *format, ...)
{
  va_list arguments;

  g_string_append (text, indent);
  va_start (arguments, format);
  g_string_append_vprintf (text, format, arguments);
  va_end (arguments);
  g_string_append_c (text, '\n');
}

static char *
format_share (double share)
{
  /* Translators: a percentage. */
  return g_strdup_printf (_("%.1f%%"), 100 * share);
}

static char *
format_elo (double elo)
{
  return isinf (elo) ? g_strdup (elo > 0 ? "+inf" : "-inf")
                     : g_strdup_printf ("%+d", (int) round (elo));
}

static char *
format_margin (double margin)
{
  return g_strdup_printf ("%+.1f", margin);
}

static char *
format_estimate (AjulEstimate estimate, char *(*format) (double value))
{
  g_autofree char *low = NULL;
  g_autofree char *high = NULL;
  g_autofree char *value = NULL;

  if (isnan (estimate.value))
    return g_strdup ("-");
  if (isnan (estimate.low))
    return format (estimate.value);

  value = format (estimate.value);
  low = format (estimate.low);
  high = format (estimate.high);

  /* Translators: a value, and the two ends of its interval. */
  return g_strdup_printf (_("%1$s (%2$s to %3$s)"), value, low, high);
}

static void
add_player (GString *text, const AjulMatch *self, int player)
{
  const AjulMatchUsage *usage = &self->usage[player];
  AjulStanding standing = ajul_match_get_standing (self, player);
  g_autofree char *name = ajul_text_isolate (self->players[player], 0);
  g_autofree char *share = format_estimate (standing.share, format_share);
  g_autofree char *elo = format_estimate (standing.elo, format_elo);
  g_autofree char *margin = format_estimate (standing.margin, format_margin);
  double moves = (double) MAX (usage->moves, 1);

  add_line (text, "\n", "%d. %s", player + 1, name);
  add_line (text, "   ",
            _("Wins: %1$u, draws: %2$u, losses: %3$u, faults: %4$u"), standing.wins,
               standing.draws, standing.losses, standing.faults);
  add_line (text, "   ", _("Share of wins: %s"), share);
  add_line (text, "   ", _("Elo: %s"), elo);
  add_line (text, "   ", _("Margin: %s"), margin);
  add_line (text, "   ",
            _("Time for a move: %1$.1f ms, at most %2$.1f ms"),
               (double) usage->total_us / moves / G_TIME_SPAN_MILLISECOND,
               (double) usage->longest_us / G_TIME_SPAN_MILLISECOND);
  if (self->terms.movetime_ms > 0 || usage->overruns > 0)
    /* Translators: an overrun is a move that took longer than it was allowed. */
    add_line (text, "   ", _("Overruns: %.0f"), (double) usage->overruns);
  if (usage->nodes > 0)
    add_line (text, "   ", _("Nodes for a move: %.0f"), (double) usage->nodes / moves);
}

static void
add_sprt (GString *text, const AjulMatch *self)
{
  AjulSprt sprt = ajul_match_get_sprt (self);
  gboolean higher = sprt.verdict == AJUL_SPRT_ELO1;

  add_line (text, "\n",
            /* Translators: SPRT is a statistical test, and LLR its log-likelihood ratio. */
            _("SPRT: the LLR is %1$+.2f, between bounds of %2$+.2f and %3$+.2f."), sprt.llr,
               -sprt.bound, sprt.bound);
  if (sprt.verdict == AJUL_SPRT_UNDECIDED)
    add_line (text, "", "%s", _("The test is undecided."));
  else
    add_line (text, "",
              _("The first player’s Elo is nearer to %1$+g than to %2$+g."),
                 higher ? self->elo1 : self->elo0, higher ? self->elo0 : self->elo1);
}

char *
ajul_match_to_text (const AjulMatch *self)
{
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, self->terms.seed);
  GString *text = g_string_new (NULL);

  add_line (text, "",
            _("Games: %1$u of %2$u. Seed: %3$s. Intervals hold with 95%% confidence."),
               self->games->len, self->terms.n_deals * (guint) self->n_players, seed);

  for (int player = 0; player < self->n_players; player++)
    add_player (text, self, player);
  if (self->has_sprt)
    add_sprt (text, self);

  return g_string_free (text, FALSE);
}
