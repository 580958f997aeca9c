/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "session/company/ajul-company-words.h"

#include <glib/gi18n.h>

#include "base/ajul-text.h"
#include "session/company/ajul-poll.h"

static gboolean
is_own (const AjulCompanyStatus *status, int seat)
{
  return seat != RULES_NO_SEAT && (status->seats >> seat & 1);
}

static const char *
describe_own_request (AjulWish wish)
{
  if (wish == AJUL_WISH_TAKEBACK)
    return _("You have asked to take your last move back.");

  return wish == AJUL_WISH_PAUSE ? _("You have asked for a pause.")
                                 : _("You have asked for a rematch.");
}

static char *
describe_wish (AjulWish wish, const char *name)
{
  if (wish == AJUL_WISH_TAKEBACK)
    /* Translators: %s is a person's name. */
    return g_strdup_printf (_("%s asks to take a move back, with all that followed it."), name);
  if (wish == AJUL_WISH_PAUSE)
    /* Translators: %s is a person's name. */
    return g_strdup_printf (_("%s asks for a pause."), name);

  /* Translators: %s is a person's name. */
  return g_strdup_printf (_("%s asks for a rematch."), name);
}

static char *
describe_awaited (guint seats, const AjulRecord *record)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (int seat = 0; seat < RULES_MAX_SEATS; seat++) {
    if (seats >> seat & 1)
      ajul_text_append (names, C_("list separator", ", "),
                                   ajul_record_dup_display_name (record, seat));
  }

  /* Translators: %s is one or more names of people who have not answered yet. */
  return g_strdup_printf (_("Waiting for %s…"), names->str);
}

static char *
describe_pause (const AjulCompanyStatus *status, const AjulRecord *record)
{
  g_autofree char *name = ajul_record_dup_display_name (record, status->pauser);

  if (is_own (status, status->pauser))
    return g_strdup (_("The game is paused at your request."));

  /* Translators: %s is a person's name. */
  return g_strdup_printf (_("The game is paused at the request of %s."), name);
}

char *
ajul_describe_request (const AjulCompanyStatus *status, const AjulRecord *record)
{
  const AjulRequest *request = &status->request;
  g_autofree char *name = NULL;
  GString *text;

  if (request->wish == AJUL_WISH_NONE)
    return status->pauser != RULES_NO_SEAT ? describe_pause (status, record) : NULL;

  name = ajul_record_dup_display_name (record, request->asker);
  text = g_string_new (NULL);
  ajul_text_append (text, " ",
                    is_own (status, request->asker)
                      ? g_strdup (describe_own_request (request->wish))
                      : describe_wish (request->wish, name));
  if ((request->awaited & status->seats) == 0)
    ajul_text_append (text, " ", describe_awaited (request->awaited, record));

  return g_string_free (text, FALSE);
}

static char *
describe_grant (AjulWish wish, gboolean is_yours, const char *name)
{
  if (wish == AJUL_WISH_TAKEBACK && is_yours)
    return g_strdup (_("Your move is taken back."));
  if (wish == AJUL_WISH_TAKEBACK)
    /* Translators: %s is a person's name. */
    return g_strdup_printf (_("%s has taken a move back."), name);
  if (wish == AJUL_WISH_RESUME)
    return g_strdup (_("The pause is over."));

  return wish == AJUL_WISH_REMATCH ? g_strdup (_("The rematch begins.")) : NULL;
}

static char *
describe_ending (AjulRuling ruling, gboolean is_yours, const char *name)
{
  if (ruling == AJUL_RULING_UNANSWERED)
    return g_strdup (_("The request was not answered in time."));
  if (ruling == AJUL_RULING_OVERTAKEN)
    return g_strdup (_("The request can no longer be granted."));
  if (ruling == AJUL_RULING_DECLINED && is_yours)
    return g_strdup (_("You have declined."));
  if (ruling == AJUL_RULING_DECLINED)
    /* Translators: %s is the name of a person who was asked for something. */
    return g_strdup_printf (_("%s has declined."), name);

  return g_strdup (_("The request is withdrawn."));
}

char *
ajul_describe_ruling (const AjulCompanyMessage *message,
                      const AjulCompanyStatus *status,
                      const AjulRecord *record)
{
  g_autofree char *name = ajul_record_dup_display_name (record, MAX (message->seat, 0));

  switch (message->ruling) {
  case AJUL_RULING_GRANTED:
    return describe_grant (message->wish, is_own (status, message->seat), name);
  case AJUL_RULING_DECLINED:
  case AJUL_RULING_WITHDRAWN:
  case AJUL_RULING_UNANSWERED:
  case AJUL_RULING_OVERTAKEN:
    return describe_ending (message->ruling, is_own (status, message->seat), name);
  case AJUL_RULING_NOT_OFFERED:
    return g_strdup (_("That cannot be asked for at this table now."));
  case AJUL_RULING_BUSY:
    return g_strdup (_("Another request is still waiting for an answer."));
  case AJUL_RULING_TOO_SOON:
    return g_strdup (message->wish == AJUL_WISH_NONE ? ajul_describe_haste ()
                                                     : _("Wait a while before you ask again."));
  case AJUL_RULING_NO_MOVE:
    return g_strdup (_("No move can be taken back from before a deal or a resignation."));
  case AJUL_RULING_AWAY:
    return g_strdup (_("A move cannot be taken back while someone is away."));
  case AJUL_RULING_RESERVED:
    return g_strdup_printf (
      /* Translators: %1$s is a person's name. */
      ngettext ("Only %1$s can end this pause in its first %2$d minute.",
                "Only %1$s can end this pause in its first %2$d minutes.", AJUL_PAUSE_MINUTES),
      name, AJUL_PAUSE_MINUTES);
  case AJUL_RULING_NONE:
  case AJUL_N_RULINGS:
    break;
  }

  return NULL;
}

static char *
describe_standing (const AjulSeries *series, const AjulRecord *record, int seat)
{
  int n_wins = series->wins[seat], n_points = series->points[seat];
  g_autofree char *name = ajul_record_dup_label (record, seat);
  g_autofree char *wins = g_strdup_printf (ngettext ("%d win", "%d wins", n_wins), n_wins);
  g_autofree char *points =
    g_strdup_printf (ngettext ("%d point", "%d points", n_points), n_points);

  /* Translators: a name, "2 wins" and "97 points". */
  return g_strdup_printf (C_("standing in a series", "%1$s: %2$s, %3$s"), name, wins, points);
}

char *
ajul_describe_series (const AjulSeries *series, const AjulRecord *record)
{
  GString *text;

  if (series->n_games == 0)
    return NULL;

  text = g_string_new (NULL);
  g_string_printf (
    text,
    /* Translators: the heading of the running score of several games at one table. */
    ngettext ("Series after %d game", "Series after %d games", series->n_games), series->n_games);
  for (int seat = 0; seat < ajul_record_get_n_seats (record); seat++)
    ajul_text_append (text, "\n", describe_standing (series, record, seat));

  return g_string_free (text, FALSE);
}

char *
ajul_describe_spectators (const AjulCompanyStatus *status)
{
  guint n = status->n_spectators;
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < MIN (n, AJUL_MAX_NAMED_SPECTATORS); i++) {
    const char *name = ajul_name_get_text (&status->spectators[i]);

    ajul_text_append (names, C_("list separator", ", "),
                                 name != NULL ? ajul_text_isolate (name, 0) : g_strdup ("?"));
  }

  if (n > AJUL_MAX_NAMED_SPECTATORS)
    ajul_text_append (names, C_("list separator", ", "), g_strdup ("…"));

  if (n == 0)
    return NULL;

  return g_strdup_printf (
    /* Translators: %2$s is a list of names. */
    ngettext ("%1$u spectator: %2$s", "%1$u spectators: %2$s", n), n, names->str);
}

char *
ajul_describe_parting (const AjulRecord *record, int seat)
{
  g_autofree char *name = ajul_record_dup_display_name (record, seat);

  /* Translators: %s is a person's name. */
  return g_strdup_printf (_("%s has left the table."), name);
}

char *
ajul_describe_speaker (const AjulRecord *record, int seat, const AjulName *name)
{
  g_autofree char *shown = ajul_text_isolate (name->text, 0);

  if (seat != RULES_NO_SEAT)
    return ajul_record_dup_display_name (record, seat);
  if (ajul_name_get_text (name) == NULL)
    return g_strdup (_("Spectator"));

  /* Translators: who says a line of chat. %s is a name; keep it last, as it may be very long. */
  return g_strdup_printf (_("Spectator %s"), shown);
}

const char *
ajul_describe_audience (AjulAudience audience)
{
  if (audience == AJUL_AUDIENCE_NOBODY)
    return _("Nobody is here who could read a message.");

  return audience == AJUL_AUDIENCE_SPECTATORS
    ? _("Until the game ends, only other spectators read your messages.")
    : NULL;
}

const char *
ajul_describe_haste (void)
{
  return _("That message was not sent. Wait a moment, and try again.");
}
