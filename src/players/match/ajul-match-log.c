/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "players/match/ajul-match-log.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <unistd.h>

#include "base/ajul-file.h"
#include "base/ajul-text.h"
#include "players/ajul-player-error.h"
#include "store/record/ajul-record-writer.h"

enum {
  BAR_WIDTH = 30,
  BAR_INTERVAL_US = 100 * G_TIME_SPAN_MILLISECOND,
  LINE_INTERVAL_US = 10 * G_TIME_SPAN_SECOND, /* where there is no terminal to redraw */
  MAX_TOLD_FAULTS = 20,
};

struct _AjulMatchLog {
  guint n_games;
  char *records;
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
  g_autoptr (GString) bar = g_string_new ("[");

  for (guint i = 0; i < BAR_WIDTH; i++)
    g_string_append_c (bar, (guint64) done * BAR_WIDTH > (guint64) i * self->n_games ? '#' : '.');
  g_string_append_printf (bar, "] %u/%u  +%u =%u -%u", done, self->n_games, self->wins, self->draws,
                          self->losses);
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
  /* Translators: %2$s is a player, and %3$s says what it did. */
  g_autofree char *text = g_strdup_printf (_("Deal %1$u: %2$s forfeits a game. %3$s"),
                                              game->deal + 1, player, error->message);
  g_autofree char *safe = ajul_text_sanitize (text, 0);

  if (++self->n_faults > MAX_TOLD_FAULTS + 1)
    return;

  erase_bar (self);
  g_printerr ("%s\n",
              self->n_faults <= MAX_TOLD_FAULTS ? safe : _("Further faults are only counted."));
}

/* The record of another match stays: this one then gets a number after its name. */
static gboolean
save_record (AjulMatchLog *self, const AjulPlayedGame *played, GError **error)
{
  g_autofree char *text = ajul_record_write (played->record, AJUL_WRITE_ALL);
  g_autofree char *stem = g_strdup_printf ("%s/deal-%05u-seat-%u", self->records,
                                           played->game.deal + 1, played->game.rotation + 1);

  for (guint copy = 1;; copy++) {
    g_autofree char *path =
      copy == 1 ? g_strconcat (stem, ".ajul", NULL) : g_strdup_printf ("%s.%u.ajul", stem, copy);
    g_autofree char *old = NULL;
    g_autoptr (GError) cause = NULL;

    if (!g_file_test (path, G_FILE_TEST_EXISTS))
      return ajul_file_save (path, text, -1, AJUL_SAVE_QUICK, &cause)
             || ajul_players_fail (error, AJUL_PLAYERS_ERROR_FAILED,
                                   _("%1$s cannot be written: %2$s"), path, cause->message);
    if (g_file_get_contents (path, &old, NULL, NULL) && g_str_equal (old, text))
      return TRUE;
  }
}

gboolean
ajul_match_log_observe (const AjulMatch *match,
                        const AjulPlayedGame *played,
                        gpointer data,
                        GError **error)
{
  AjulMatchLog *self = data;

  for (int player = 0; player < match->n_players; player++) {
    if (played->errors[player] != NULL)
      tell_fault (self, &played->game, match->players[player], played->errors[player]);
  }

  if (played->game.winners == 1)
    self->wins++;
  else if (played->game.winners & 1)
    self->draws++;
  else
    self->losses++;

  if (played->game.rotation + 1 == (guint) match->n_players
      && g_get_monotonic_time () - self->drawn_time
           >= (self->terminal ? BAR_INTERVAL_US : LINE_INTERVAL_US))
    draw_bar (self);

  return self->records == NULL || save_record (self, played, error);
}

AjulMatchLog *
ajul_match_log_new (guint n_games, const char *records, GError **error)
{
  AjulMatchLog *self;

  if (records != NULL && g_mkdir_with_parents (records, 0777) != 0) {
    int code = errno;

    g_set_error (error, G_IO_ERROR, g_io_error_from_errno (code),
                 _("%1$s cannot be written: %2$s"), records, g_strerror (code));
    return NULL;
  }

  self = g_new0 (AjulMatchLog, 1);
  self->n_games = n_games;
  self->records = g_strdup (records);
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
  g_free (self->records);
  g_free (self);
}
