/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "cli/ajul-cli-host-setup.h"
#include "cli/ajul-cli.h"
#include "cli/console/ajul-console.h"
#include "net/host/ajul-host.h"
#include "net/link/ajul-keyring.h"
#include "net/wire/ajul-seat-news.h"

enum {
  DEFAULT_WAIT_SECONDS = 30,
  MAX_WAIT_SECONDS = 24 * 60 * 60,
};

typedef struct _Hosting Hosting;

typedef struct {
  Hosting *hosting;
  AjulSeatState told;
  guint patience; /* runs while the guest is away */
} Seat;

struct _Hosting {
  HostSetup setup;
  char *stand_in;
  int wait_seconds;

  AjulHost *host;
  AjulConsole *console;
  Seat seats[RULES_MAX_SEATS];
  guint grace; /* runs while a resumed game's clock waits for the guests */
};

static void
stop_reporting (Hosting *self)
{
  if (self->host != NULL)
    g_signal_handlers_disconnect_by_data (self->host, self);
  g_clear_handle_id (&self->grace, g_source_remove);
  for (int seat = 0; seat < RULES_MAX_SEATS; seat++)
    g_clear_handle_id (&self->seats[seat].patience, g_source_remove);
}

static void
hosting_clear (Hosting *self)
{
  stop_reporting (self);
  g_clear_object (&self->console);
  host_setup_clear (&self->setup);
  g_clear_object (&self->host);
  g_free (self->stand_in);
  ajul_keyring_flush (NULL);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Hosting, hosting_clear)

static const AjulRecord *
get_record (Hosting *self)
{
  return ajul_game_get_record (ajul_runtime_get_game (self->setup.runtime));
}

static void
patience_cb (gpointer user_data)
{
  Seat *seat = user_data;
  Hosting *self = seat->hosting;

  seat->patience = 0;
  if (!ajul_host_has_ended (self->host))
    ajul_console_seat_player (self->setup.runtime, (int) (seat - self->seats), self->stand_in);
}

static void
changed_cb (Hosting *self)
{
  gboolean anyone_away = FALSE;

  if (ajul_host_has_ended (self->host))
    return;

  for (int index = 0; index < ajul_record_get_n_seats (get_record (self)); index++) {
    Seat *seat = &self->seats[index];
    AjulSeatState state = ajul_host_get_seat_state (self->host, index);
    g_autofree char *news = ajul_seat_news (get_record (self), index, state, &seat->told);

    if (news != NULL)
      ajul_console_say (self->console, "%s", news);

    seat->hosting = self;
    anyone_away |= state == AJUL_SEAT_AWAY;
    if (state != AJUL_SEAT_AWAY)
      g_clear_handle_id (&seat->patience, g_source_remove);
    else if (self->stand_in != NULL && seat->patience == 0)
      seat->patience = g_timeout_add_once ((guint) self->wait_seconds * 1000, patience_cb, seat);
  }

  if (!anyone_away)
    g_clear_handle_id (&self->grace, g_source_remove);
  if (ajul_host_is_full (self->host) && self->grace == 0)
    ajul_runtime_set_paused (self->setup.runtime, FALSE);
}

static void
grace_cb (gpointer user_data)
{
  Hosting *self = user_data;

  self->grace = 0;
  changed_cb (self);
}

/* On a copy of the table, as a fault is better found now than when a guest has gone. */
static int
check_stand_in (Hosting *self)
{
  g_autoptr (AjulRuntime) copy = ajul_runtime_new (ajul_record_copy (get_record (self)));

  return ajul_console_seat_player (copy, 0, self->stand_in);
}

static void
tell_how_to_resume (Hosting *self)
{
  g_autofree char *shown = g_filename_display_name (self->setup.autosave);
  g_autofree char *quoted = g_shell_quote (shown);
  g_autofree char *command = g_strconcat ("ajul-cli host --load ", quoted, NULL);

  /* Translators: %s is a command. */
  ajul_console_say (self->console, _("If this table stops, open it again with: %s"), command);
}

static int
open_table (Hosting *self)
{
  HostSetup *setup = &self->setup;
  gboolean is_loopback = g_inet_address_get_is_loopback (setup->keys->address);
  g_autoptr (GError) error = NULL;
  g_autofree char *invitation = NULL;

  ajul_runtime_set_paused (setup->runtime, TRUE);
  self->host = ajul_host_new (setup->runtime, g_steal_pointer (&setup->keys));
  if (!ajul_host_open (self->host, NULL, &error))
    /* Translators: %s is the cause. */
    return ajul_cli_fail (_("The table could not be opened. %s"), error->message);

  self->console = ajul_console_new (setup->runtime, AJUL_CONSOLE_SECRET_SEED);
  if (setup->autosave != NULL) {
    g_autoptr (GFile) file = g_file_new_for_path (setup->autosave);

    ajul_console_set_save_file (self->console, file);
  }

  /* An invitation is good from the moment it is shown, even if the host is killed just then. */
  ajul_storage_flush ();
  if (!ajul_keyring_flush (&error))
    /* Translators: %s is the cause. */
    ajul_cli_fail (_("This table cannot be resumed if it stops. %s"), error->message);

  invitation = ajul_host_dup_invitation (self->host);
  ajul_console_say (self->console, "invite: %s", invitation);

  if (setup->resumed)
    ajul_console_say (self->console,
                      _("The game goes on where it was left, with the same invitation."));
  else if (error == NULL && setup->autosave != NULL)
    tell_how_to_resume (self);
  if (is_loopback)
    /* Translators: do not translate "--listen". */
    ajul_console_say (self->console,
                      _("Only this computer can join. For others, add --listen 0.0.0.0:7459."));

  return AJUL_EXIT_SUCCESS;
}

static int
run (Hosting *self)
{
  int status;

  /* It is not the guests' fault that they are away, so it should not cost them time. */
  if (self->setup.resumed && ajul_record_is_on_the_clock (get_record (self)))
    self->grace = g_timeout_add_once ((guint) self->wait_seconds * 1000, grace_cb, self);

  g_signal_connect_swapped (self->host, "changed", G_CALLBACK (changed_cb), self);
  changed_cb (self);
  status = ajul_console_run (self->console);
  stop_reporting (self);

  if (!ajul_host_has_ended (self->host)) {
    ajul_host_suspend (self->host);
    return status;
  }

  while (!ajul_host_is_finished (self->host))
    g_main_context_iteration (NULL, TRUE);
  ajul_host_close (self->host);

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
    { "stand-in", 0, 0, G_OPTION_ARG_FILENAME, &self.stand_in,
      N_ ("Who plays for a guest who is away"), N_ ("PLAYER") },
    { "wait", 0, 0, G_OPTION_ARG_INT, &self.wait_seconds,
      N_ ("How long to wait for a guest who is away (30)"), N_ ("SECONDS") },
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
        _("Host a table for other computers, and print its invitation.\n\nA PLAYER is “guest” for an open seat, “human”, a plugin such as\n“master:level=8”, or “engine:COMMAND”. The same command with the same --save\nresumes a game that was cut short."),
          entries))
    return AJUL_EXIT_USAGE;
  if (self.wait_seconds < 0 || self.wait_seconds > MAX_WAIT_SECONDS)
    /* Translators: do not translate "--wait". */
    return ajul_cli_usage (_("--wait needs a number of seconds from 0 to %d."), MAX_WAIT_SECONDS);

  status = host_setup_run (&self.setup, argv + 1);
  if (status == AJUL_EXIT_SUCCESS && self.stand_in != NULL)
    status = check_stand_in (&self);
  if (status == AJUL_EXIT_SUCCESS)
    status = open_table (&self);

  return status == AJUL_EXIT_SUCCESS ? run (&self) : status;
}
