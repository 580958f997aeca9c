/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "base/ajul-work.h"
#include "cli/ajul-cli-herald.h"
#include "cli/ajul-cli-host-setup.h"
#include "cli/ajul-cli.h"
#include "cli/console/console-company.h"
#include "session/ajul-hosted-keys.h"
#include "session/ajul-hosted-session.h"
#include "session/ajul-local-session.h"

enum {
  DEFAULT_WAIT_SECONDS = 30,
  MAX_WAIT_SECONDS = 24 * 60 * 60,
};

typedef struct _Hosting Hosting;

typedef struct {
  Hosting *hosting;
  guint patience; /* runs while the guest is away */
} Seat;

struct _Hosting {
  HostSetup setup;
  char *stand_in;
  int wait_seconds;
  gboolean stay;

  AjulConsole *console;
  AjulSession *session;
  AjulHost *host;
  Herald *herald;
  Seat seats[RULES_MAX_SEATS];
  guint grace; /* runs while a resumed game's clock waits for the guests */
  gboolean has_begun;
};

static void
stop_waiting (Hosting *self)
{
  g_signal_handlers_disconnect_by_data (self->host, self);
  g_clear_handle_id (&self->grace, g_source_remove);
  for (int seat = 0; seat < RULES_MAX_SEATS; seat++)
    g_clear_handle_id (&self->seats[seat].patience, g_source_remove);
}

static void
hosting_clear (Hosting *self)
{
  g_clear_pointer (&self->herald, herald_free);
  g_clear_object (&self->console);
  host_setup_clear (&self->setup);
  g_free (self->stand_in);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Hosting, hosting_clear)

static void
patience_cb (gpointer user_data)
{
  Seat *seat = user_data;
  Hosting *self = seat->hosting;

  seat->patience = 0;
  if (!ajul_host_has_ended (self->host))
    ajul_console_seat_player (self->session, (int) (seat - self->seats), self->stand_in);
}

static void
changed_cb (Hosting *self)
{
  gboolean anyone_away = FALSE;

  if (ajul_host_has_ended (self->host))
    return;

  for (int index = 0; index < ajul_record_get_n_seats (ajul_session_get_record (self->session));
       index++) {
    Seat *seat = &self->seats[index];
    AjulSeatState state = ajul_host_get_seat_state (self->host, index);

    seat->hosting = self;
    anyone_away |= state == AJUL_SEAT_AWAY;
    if (state != AJUL_SEAT_AWAY)
      g_clear_handle_id (&seat->patience, g_source_remove);
    else if (self->stand_in != NULL && seat->patience == 0)
      seat->patience = g_timeout_add_once ((guint) self->wait_seconds * 1000, patience_cb, seat);
  }

  if (!anyone_away)
    g_clear_handle_id (&self->grace, g_source_remove);
  if (!self->has_begun && ajul_host_is_full (self->host) && self->grace == 0) {
    self->has_begun = TRUE;
    ajul_session_set_paused (self->session, FALSE);
  }
}

static void
grace_cb (gpointer user_data)
{
  Hosting *self = user_data;

  self->grace = 0;
  changed_cb (self);
}

/* On a copy of the game, as a fault is better found now than when a guest has gone. */
static int
check_stand_in (Hosting *self)
{
  g_autoptr (AjulSession) copy = ajul_local_session_new (ajul_session_export (self->session), NULL);

  return ajul_console_seat_player (copy, 0, self->stand_in);
}

static void
tell_how_to_resume (Hosting *self, const char *path)
{
  g_autofree char *shown = g_filename_display_name (path);
  g_autofree char *quoted = g_shell_quote (shown);
  g_autofree char *command = g_strconcat ("ajul-cli host --load ", quoted, NULL);

  /* Translators: %s is a command. */
  ajul_console_say (self->console, _("If this table stops, open it again with: %s"), command);
}

/* The keys go by the game's file, and a game in the library has one only once it has started. */
static char *
start_in_library (Hosting *self)
{
  g_autoptr (GFile) file = NULL;

  ajul_session_start (self->session);
  file = ajul_keeper_dup_file (ajul_session_get_keeper (self->session));

  return file != NULL ? g_file_get_path (file) : NULL;
}

static char *
assign_keys (Hosting *self)
{
  char *path = g_strdup (self->setup.path);

  if (path == NULL) {
    self->setup.keys->suspended = TRUE;
    path = start_in_library (self);
  }

  ajul_hosted_keys_assign (self->setup.keys, ajul_session_get_record (self->session), path);

  return path;
}

static int
open_game (Hosting *self)
{
  AjulHostedSession *hosted = AJUL_HOSTED_SESSION (self->session);
  g_autofree char *path = assign_keys (self);
  g_autoptr (GError) error = NULL;
  g_autofree char *warning = NULL;

  if (!ajul_console_save_to (self->console, self->setup.path))
    return AJUL_EXIT_FAILURE;

  if (!ajul_hosted_session_open (hosted, &error)) {
    if (!self->setup.resumed)
      ajul_session_leave (self->session);
    /* Translators: %s is the cause. */
    return ajul_cli_fail (_("The table could not be opened. %s"), error->message);
  }

  /* An invitation is good from the moment it is shown, even if the host is killed just then. */
  self->host = ajul_hosted_session_get_host (hosted);
  ajul_console_set_stays (
    self->console,
    console_company_should_stay (
      self->stay, ajul_seating_get_people (ajul_session_get_seating (self->session)) != 0));
  ajul_host_set_stays (self->host, ajul_console_get_stays (self->console));
  ajul_session_set_paused (self->session, TRUE);
  ajul_session_start (self->session);
  ajul_work_flush ();
  while (ajul_hosted_session_is_storing (hosted))
    g_main_context_iteration (NULL, TRUE);

  g_object_get (hosted, "warning", &warning, NULL);
  if (warning != NULL)
    ajul_cli_fail ("%s", warning);

  self->herald = herald_new (self->console, ajul_host_get_routes (self->host));

  if (self->setup.resumed)
    ajul_console_say (self->console,
                      _("The game goes on where it was left, with the same invitation."));
  else if (warning == NULL && path != NULL)
    tell_how_to_resume (self, path);

  return AJUL_EXIT_SUCCESS;
}

static int
play (Hosting *self)
{
  int status;

  g_signal_connect_swapped (self->host, "changed", G_CALLBACK (changed_cb), self);
  changed_cb (self);
  status = ajul_console_run (self->console);
  stop_waiting (self);

  return status;
}

static void
deserted_cb (Hosting *self)
{
  if (ajul_host_is_finished (self->host))
    ajul_console_stop (self->console, AJUL_EXIT_SUCCESS);
}

/* TRUE for a rematch. */
static gboolean
linger (Hosting *self)
{
  const GPtrArray *visitors = ajul_host_get_visitors (self->host);
  gboolean anyone_stays = FALSE;
  gboolean goes_on;

  for (guint i = 0; i < visitors->len; i++)
    anyone_stays |= ((const AjulVisitor *) visitors->pdata[i])->stays;
  if (!anyone_stays || !ajul_host_get_stays (self->host) || !ajul_host_has_ended (self->host))
    return FALSE;

  g_signal_connect_swapped (self->host, "changed", G_CALLBACK (deserted_cb), self);
  goes_on = ajul_console_linger (self->console);
  stop_waiting (self);

  return goes_on;
}

static int
play_rematch (Hosting *self)
{
  g_autofree char *path = NULL;

  if (!console_company_go_on (self->console, self->setup.path))
    return AJUL_EXIT_FAILURE;

  self->session = ajul_console_get_session (self->console);
  ajul_session_start (self->session);
  path = self->setup.path != NULL ? g_strdup (self->setup.path) : start_in_library (self);
  ajul_hosted_session_move_keys (AJUL_HOSTED_SESSION (self->session), path);
  ajul_work_flush ();
  if (self->setup.path == NULL && path != NULL)
    tell_how_to_resume (self, path);

  return play (self);
}

static int
run (Hosting *self)
{
  int status;

  /* It is not the guests' fault that they are away, so it should not cost them time. */
  if (self->setup.resumed && ajul_record_is_on_the_clock (ajul_session_get_record (self->session)))
    self->grace = g_timeout_add_once ((guint) self->wait_seconds * 1000, grace_cb, self);

  console_company_follow (self->console);
  status = play (self);
  while (status == AJUL_EXIT_SUCCESS && linger (self))
    status = play_rematch (self);

  ajul_host_set_stays (self->host, FALSE);
  herald_see_off (self->host);

  return status;
}

int
ajul_cli_host (int argc, char **argv)
{
  g_auto (Hosting) self = { .wait_seconds = DEFAULT_WAIT_SECONDS };
  const GOptionEntry more[] = {
    { "listen", 0, 0, G_OPTION_ARG_STRING, &self.setup.listen,
      N_ ("Where to listen; by default, on this computer only"), N_ ("ADDRESS:PORT") },
    { "address", 0, 0, G_OPTION_ARG_STRING, &self.setup.address,
      N_ ("A public address to put in the invitation"), N_ ("HOST") },
    { "internet", 0, 0, G_OPTION_ARG_NONE, &self.setup.internet,
      N_ ("Ask the router for a port, so that friends anywhere can join"), NULL },
    { "relay", 0, 0, G_OPTION_ARG_FILENAME, &self.setup.relay,
      /* Translators: Magic Wormhole is the name of a program. */
      N_ ("Let guests come through a Magic Wormhole transit relay"), N_ ("HOST:PORT") },
    { "stand-in", 0, 0, G_OPTION_ARG_FILENAME, &self.stand_in,
      N_ ("Who plays for a guest who is away"), N_ ("PLAYER") },
    { "wait", 0, 0, G_OPTION_ARG_INT, &self.wait_seconds,
      N_ ("How long to wait for a guest who is away (30)"), N_ ("SECONDS") },
    console_company_get_option (&self.stay),
    G_OPTION_ENTRY_NULL,
  };
  g_autofree GOptionEntry *entries = ajul_console_options_new_entries (&self.setup.options, more);
  int status;

  if (
    !ajul_cli_parse (
      &argc, &argv,
      _("PLAYER PLAYER…"),
        /* Translators: do not translate "guest", "human", "master:level=8", "engine:" and "--save".
         */
        _("Host a table for other computers, and print its invitation.\n\nA PLAYER is “guest” for an open seat, “human”, a plugin such as\n“master:level=8” or the folder “./magpie”, or “engine:COMMAND”. The same\ncommand with the same --save resumes a game that was cut short."),
          entries))
    return AJUL_EXIT_USAGE;
  if (self.wait_seconds < 0 || self.wait_seconds > MAX_WAIT_SECONDS)
    /* Translators: do not translate "--wait". */
    return ajul_cli_usage (_("--wait needs a number of seconds from 0 to %d."), MAX_WAIT_SECONDS);

  self.console = ajul_console_new (console_obey);
  status = host_setup_run (&self.setup, self.console, argv + 1);
  self.session = ajul_console_get_session (self.console);
  if (status == AJUL_EXIT_SUCCESS && self.stand_in != NULL)
    status = check_stand_in (&self);
  if (status == AJUL_EXIT_SUCCESS)
    status = open_game (&self);

  return status == AJUL_EXIT_SUCCESS ? run (&self) : status;
}
