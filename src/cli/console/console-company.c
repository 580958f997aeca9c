/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/console/console-company.h"

#include <glib/gi18n.h>
#include <unistd.h>

#include "session/company/ajul-company-words.h"
#include "store/ajul-rescue.h"

static AjulCompany *
get_company (AjulConsole *console)
{
  return ajul_session_get_company (ajul_console_get_session (console));
}

/* FALSE if the company's @property has no text. */
static gboolean
tell_property (AjulConsole *console, const char *property)
{
  g_autofree char *text = NULL;

  g_object_get (get_company (console), property, &text, NULL);
  if (text != NULL)
    ajul_console_tell (console, "%s", text);

  return text != NULL;
}

/* Commands */

static void
say (AjulConsole *console, AjulPhrase phrase, const char *text)
{
  AjulCompany *company = get_company (console);
  const char *caveat = ajul_describe_audience (ajul_company_get_status (company)->audience);
  g_autoptr (GError) error = NULL;

  if (!ajul_chat_say (ajul_company_get_chat (company), phrase, text, &error))
    ajul_console_tell (console, "%s", error->message);
  else if (caveat != NULL)
    ajul_console_tell (console, "%s", caveat);
}

static void
say_command (AjulConsole *console, const char *argument)
{
  if (*argument != '\0')
    say (console, AJUL_PHRASE_NONE, argument);
  else
    /* Translators: do not translate "say". */
    ajul_console_tell (console, _("Add your message, as in “say Hello”."));
}

static void
phrase_command (AjulConsole *console, const char *argument)
{
  guint64 number = 0;

  if (g_ascii_string_to_unsigned (argument, 10, 1, AJUL_N_PHRASES - 1, &number, NULL)) {
    say (console, (AjulPhrase) number, NULL);
    return;
  }

  for (AjulPhrase phrase = AJUL_PHRASE_NONE + 1; phrase < AJUL_N_PHRASES; phrase++)
    ajul_console_tell (console, "  phrase %u  %s", phrase, ajul_phrase_get_text (phrase));
}

static void
mute_command (AjulConsole *console, const char *argument)
{
  AjulChat *chat = ajul_company_get_chat (get_company (console));
  gboolean was_muted;

  g_object_get (chat, "muted", &was_muted, NULL);
  g_object_set (chat, "muted", !was_muted, NULL);
  ajul_console_tell (console, "%s",
                     was_muted
                     ? _("Messages are shown again.")
                     /* Translators: do not translate "mute". */
                     : _("The messages of others are hidden, until you type “mute” again."));
}

static void
who_command (AjulConsole *console, const char *argument)
{
  if (!tell_property (console, "spectators"))
    ajul_console_tell (console, _("Nobody is watching."));
  tell_property (console, "series");
}

static void
takeback_command (AjulConsole *console, const char *argument)
{
  ajul_company_ask (get_company (console), AJUL_WISH_TAKEBACK);
}

static void
pause_command (AjulConsole *console, const char *argument)
{
  ajul_company_ask (get_company (console), AJUL_WISH_PAUSE);
}

static void
resume_command (AjulConsole *console, const char *argument)
{
  ajul_company_ask (get_company (console), AJUL_WISH_RESUME);
}

static void
rematch_command (AjulConsole *console, const char *argument)
{
  ajul_company_ask (get_company (console), AJUL_WISH_REMATCH);
}

static void
answer (AjulConsole *console, gboolean agrees)
{
  if (!ajul_company_answer (get_company (console), agrees))
    ajul_console_tell (console, _("No request is waiting for your answer."));
}

static void
yes_command (AjulConsole *console, const char *argument)
{
  answer (console, TRUE);
}

static void
no_command (AjulConsole *console, const char *argument)
{
  answer (console, FALSE);
}

const ConsoleCommand console_company_commands[] = {
  { "say", say_command, N_ ("Write to the others"),
    /* Translators: translate only the word in capitals. */
    N_ ("say TEXT") },
  { "phrase", phrase_command, N_ ("Send a phrase that each reads in their language"),
    /* Translators: translate only the word in capitals. */
    N_ ("phrase [NUMBER]") },
  { "mute", mute_command, N_ ("Hide or show the messages of others") },
  { "who", who_command, N_ ("Show the spectators, and the score of the series") },
  { "takeback", takeback_command, N_ ("Ask to take your last move back"), NULL, CONSOLE_STAYING },
  { "pause", pause_command, N_ ("Ask for a pause"), NULL, CONSOLE_STAYING },
  { "resume", resume_command, N_ ("End the pause"), NULL, CONSOLE_STAYING },
  { "rematch", rematch_command, N_ ("Ask for another game, once this one is over"), NULL,
    CONSOLE_STAYING },
  { "yes", yes_command, N_ ("Accept a request"), NULL, CONSOLE_STAYING },
  { "no", no_command, N_ ("Decline a request, or withdraw yours"), NULL, CONSOLE_STAYING },
  { NULL },
};

/* News */

static void
line_cb (AjulConsole *console, const AjulChatLine *line)
{
  ajul_console_say (console, "<%s> %s", line->speaker, line->text);
}

static void
news_cb (AjulConsole *console, const char *text)
{
  if (!ajul_console_is_left (console))
    ajul_console_tell (console, "%s", text);
}

static void
request_cb (AjulConsole *console)
{
  AjulCompany *company = get_company (console);

  tell_property (console, "request");
  if (ajul_company_is_asked (company))
    /* Translators: do not translate "yes" and "no". */
    ajul_console_tell (console, _("Type “yes” or “no”."));
  else if (ajul_company_offers (company, AJUL_WISH_RESUME))
    /* Translators: do not translate "resume". */
    ajul_console_tell (console, _("Type “resume” to play on."));
}

static void
spectators_cb (AjulConsole *console)
{
  tell_property (console, "spectators");
}

static void
series_cb (AjulConsole *console)
{
  AjulCompany *company = get_company (console);
  gboolean can_go_on = ajul_company_offers (company, AJUL_WISH_REMATCH);

  if (can_go_on || ajul_company_get_status (company)->series.n_games > 1)
    tell_property (console, "series");
  if (can_go_on)
    /* Translators: do not translate "rematch". */
    ajul_console_tell (console, _("Type “rematch” to ask for another game."));
}

void
console_company_follow (AjulConsole *console)
{
  AjulCompany *company = get_company (console);

  ajul_console_hear (console, ajul_company_get_chat (company), "line", G_CALLBACK (line_cb));
  ajul_console_hear (console, company, "news", G_CALLBACK (news_cb));
  ajul_console_hear (console, company, "notify::request", G_CALLBACK (request_cb));
  ajul_console_hear (console, company, "notify::spectators", G_CALLBACK (spectators_cb));
  ajul_console_hear (console, company, "notify::series", G_CALLBACK (series_cb));
}

/* Staying */

GOptionEntry
console_company_get_option (gboolean *stay)
{
  return (GOptionEntry){ "stay", 0,
                         0,      G_OPTION_ARG_NONE,
                         stay,   N_ ("Read input at any time, and stay for a rematch") };
}

gboolean
console_company_should_stay (gboolean is_asked_to, gboolean seats_a_person)
{
  return is_asked_to
         || (seats_a_person && tcgetpgrp (STDIN_FILENO) == getpgrp () && isatty (STDOUT_FILENO));
}

gboolean
console_company_go_on (AjulConsole *console, const char *path)
{
  AjulSession *next = ajul_session_get_next (ajul_console_get_session (console));
  int number = ajul_company_get_status (get_company (console))->series.n_games;
  g_autofree char *moved = path != NULL ? ajul_rescue_by_number (path, MAX (number, 1)) : NULL;

  if (moved != NULL)
    /* Translators: %s is a file. */
    ajul_console_say (console, _("The last game is now in “%s”."), moved);

  ajul_console_set_session (console, g_object_ref (next));

  return ajul_console_save_to (console, path);
}
