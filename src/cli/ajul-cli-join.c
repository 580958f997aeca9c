/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "cli/ajul-cli.h"
#include "cli/console/console-company.h"
#include "game/ajul-human-seat.h"
#include "players/ajul-player-seat.h"
#include "session/ajul-visited-session.h"
#include "store/record/ajul-record-file.h"

typedef struct {
  char *player;
  gboolean watch;
  char *name;
  char *save;
  gboolean stay;

  AjulGuest *guest;
  AjulConsole *console;
  gboolean lost; /* as was last told */
  gboolean lingers;
} Join;

static void
join_clear (Join *self)
{
  if (self->guest != NULL)
    g_signal_handlers_disconnect_by_data (self->guest, self);

  g_clear_object (&self->guest);
  g_clear_object (&self->console);
  g_free (self->player);
  g_free (self->name);
  g_free (self->save);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Join, join_clear)

static void
notice_cb (Join *self)
{
  g_autofree char *notice = NULL;

  if (ajul_guest_has_ended (self->guest)
      || ajul_mirror_get_record (ajul_guest_get_mirror (self->guest)) != NULL)
    return;
  if (self->lost && ajul_guest_is_connected (self->guest))
    ajul_console_say (self->console, _("Connected again."));

  self->lost = !ajul_guest_is_connected (self->guest);
  g_object_get (ajul_console_get_session (self->console), "notice", &notice, NULL);
  if (notice != NULL)
    ajul_console_say (self->console, "%s", notice);
}

static void
follow_notice (Join *self)
{
  g_signal_connect_swapped (ajul_console_get_session (self->console), "notify::notice",
                            G_CALLBACK (notice_cb), self);
  notice_cb (self);
}

/* As in `play`, a person's game goes to the library unless it has a file. */
static void
joined_cb (Join *self, AjulRuntime *runtime)
{
  int seat = ajul_mirror_get_seat (ajul_guest_get_mirror (self->guest));
  gboolean is_person = ajul_runtime_seat_is_human (runtime, seat);
  gboolean stays = console_company_should_stay (self->stay, is_person);
  AjulVisitFlags flags =
    (is_person && self->save == NULL ? AJUL_VISIT_IS_KEPT : 0) | (stays ? AJUL_VISIT_STAYS : 0);

  ajul_console_set_stays (self->console, stays);
  ajul_console_set_session (self->console, ajul_visited_session_new (self->guest, runtime, flags));
  if (seat == RULES_NO_SEAT)
    ajul_console_say (self->console, _("You are watching."));
  else
    ajul_console_say (self->console, _("You have seat %d."), seat + 1);

  console_company_follow (self->console);
  follow_notice (self);
}

static void
ended_cb (Join *self, const GError *error)
{
  if (error == NULL && self->lingers)
    ajul_console_stop (self->console, AJUL_EXIT_SUCCESS);
  if (error == NULL)
    return;

  ajul_console_leave (self->console, AJUL_EXIT_FAILURE);
  ajul_cli_fail ("%s", error->message);
}

/* The player is loaded first, so that one who cannot play takes no seat. */
static int
make_guest (Join *self)
{
  const char *text = self->player != NULL ? self->player : AJUL_HUMAN;
  const char *name = ajul_guest_guess_name ();
  g_autoptr (GError) error = NULL;
  g_autoptr (AjulPlayer) player = NULL;
  g_autoptr (AjulActor) actor = NULL;
  g_autofree char *given =
    self->name != NULL ? g_locale_to_utf8 (self->name, -1, NULL, NULL, NULL) : NULL;
  g_autoptr (AjulSpec) spec = ajul_spec_parse (text, AJUL_SPEC_FROM_USER, &error);

  if (spec == NULL)
    return ajul_cli_usage ("%s", error->message);

  if (spec->kind != AJUL_SPEC_HUMAN) {
    player = ajul_players_load (text, AJUL_SPEC_FROM_USER, NULL, &error);
    if (player == NULL)
      return ajul_cli_fail ("%s", error->message);
    actor = ajul_player_seat_new (player);
  } else if (!self->watch) {
    actor = ajul_human_seat_new ();
  }

  if (self->name != NULL)
    name = given != NULL ? given : self->name;
  self->guest = ajul_guest_new (name, actor);
  if (self->name == NULL && player != NULL)
    ajul_guest_set_alias (self->guest, ajul_players_get_name (player));

  return AJUL_EXIT_SUCCESS;
}

static AjulVisitedSession *
get_visit (Join *self)
{
  return AJUL_VISITED_SESSION (ajul_console_get_session (self->console));
}

/* At the end, the host's own record takes the place of the one that was pieced together here. */
static int
play (Join *self)
{
  int status = ajul_console_run (self->console);
  const AjulRecord *whole = ajul_visited_session_get_whole (get_visit (self));
  g_autoptr (GFile) file = self->save != NULL ? g_file_new_for_path (self->save) : NULL;
  g_autoptr (GError) error = NULL;

  if (status != AJUL_EXIT_SUCCESS || whole == NULL)
    return status;
  if (file != NULL && !ajul_record_save (whole, file, &error))
    /* Translators: %s is a sentence that says why. */
    return ajul_cli_fail (_("The game could not be saved. %s"), error->message);

  ajul_visited_session_finish (get_visit (self));

  return AJUL_EXIT_SUCCESS;
}

/* TRUE for a rematch. */
static gboolean
linger (Join *self)
{
  gboolean goes_on;

  self->lingers = TRUE;
  goes_on = ajul_guest_is_staying (self->guest) && !ajul_guest_has_ended (self->guest)
            && ajul_console_linger (self->console);
  self->lingers = FALSE;

  return goes_on;
}

static int
run (Join *self)
{
  int status = play (self);

  while (status == AJUL_EXIT_SUCCESS && linger (self)) {
    if (!console_company_go_on (self->console, self->save))
      return AJUL_EXIT_FAILURE;
    follow_notice (self);
    status = play (self);
  }

  if (status == AJUL_EXIT_SUCCESS && ajul_guest_part (self->guest)) {
    while (!ajul_guest_has_ended (self->guest))
      g_main_context_iteration (NULL, TRUE);
  }

  return status;
}

int
ajul_cli_join (int argc, char **argv)
{
  g_auto (Join) self = { 0 };
  const GOptionEntry entries[] = {
    { "player", 0, 0, G_OPTION_ARG_FILENAME, &self.player,
      N_ ("Let a computer player take the seat"), N_ ("PLAYER") },
    { "watch", 0, 0, G_OPTION_ARG_NONE, &self.watch, N_ ("Watch without taking a seat"), NULL },
    { "name", 0, 0, G_OPTION_ARG_FILENAME, &self.name, N_ ("The name that the others see"),
      N_ ("NAME") },
    { "save", 0, 0, G_OPTION_ARG_FILENAME, &self.save, N_ ("Save the game after every move"),
      N_ ("FILE") },
    console_company_get_option (&self.stay),
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (AjulInvitation) invitation = NULL;
  g_autoptr (GError) error = NULL;
  int status;

  if (
    !ajul_cli_parse (
      &argc, &argv,
      _("INVITE"),
        _("Play or watch at a table that someone hosts.\n\nAfter a crash, the same command gets your seat back."),
          entries))
    return AJUL_EXIT_USAGE;
  if (argc != 2)
    return ajul_cli_usage (_("Give one invitation."));
  if (self.watch && self.player != NULL)
    /* Translators: do not translate "--player" and "--watch". */
    return ajul_cli_usage (_("Choose either --player or --watch."));

  invitation = ajul_invitation_parse (argv[1], &error);
  if (invitation == NULL)
    return ajul_cli_fail ("%s", error->message);

  status = make_guest (&self);
  if (status != AJUL_EXIT_SUCCESS)
    return status;

  self.console = ajul_console_new (console_obey);
  g_signal_connect_swapped (self.guest, "joined", G_CALLBACK (joined_cb), &self);
  g_signal_connect_swapped (self.guest, "ended", G_CALLBACK (ended_cb), &self);
  ajul_guest_join (self.guest, invitation);

  while (ajul_console_get_session (self.console) == NULL && !ajul_guest_has_ended (self.guest))
    g_main_context_iteration (NULL, TRUE);
  if (ajul_console_get_session (self.console) == NULL
      || !ajul_console_save_to (self.console, self.save))
    return AJUL_EXIT_FAILURE;

  return run (&self);
}
