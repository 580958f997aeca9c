/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/ajul-cli-host-setup.h"

#include <glib/gi18n.h>

#include "cli/ajul-cli.h"
#include "net/link/ajul-address.h"
#include "net/link/ajul-relay.h"
#include "session/ajul-hosted-keys.h"
#include "session/ajul-hosted-session.h"
#include "store/record/ajul-record-file.h"

#define GUEST "guest"

static guint
find_guests (char **players)
{
  guint guests = 0;

  for (int seat = 0; seat < RULES_MAX_SEATS && players[seat] != NULL; seat++)
    guests |= g_str_equal (players[seat], GUEST) ? 1U << seat : 0;

  return guests;
}

/* The keys of the game in @path, if it was left in play and is the one that is asked for. */
static AjulHostKeys *
find_keys (HostSetup *self, const char *path, char **players)
{
  g_autoptr (GFile) file = NULL;
  g_autoptr (AjulRecord) record = NULL;
  g_autoptr (AjulHostKeys) keys = NULL;
  const char *seed = self->options.seed;

  /* Reading a pipe here would empty it. */
  if (path == NULL || !g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return NULL;

  file = g_file_new_for_path (path);
  record = ajul_record_load (file, NULL, NULL, NULL);
  keys = record != NULL ? ajul_hosted_keys_load (record, path) : NULL;
  if (keys == NULL
      || (keys->series.n_games == 0 && seed != NULL
          && g_ascii_strtoull (seed, NULL, 10) != record->seed))
    return NULL;

  if (*players != NULL
      && (find_guests (players) != keys->guests
          || (int) g_strv_length (players) != ajul_record_get_n_seats (record)))
    return NULL;

  /* These were for the first game of the series. */
  if (keys->series.n_games > 0) {
    g_clear_pointer (&self->options.seed, g_free);
    g_clear_pointer (&self->options.first, g_free);
  }

  return g_steal_pointer (&keys);
}

static AjulHostKeys *
find_game_to_resume (HostSetup *self, char **players)
{
  AjulConsoleOptions *options = &self->options;
  AjulHostKeys *keys = find_keys (self, options->save, players);

  if (keys == NULL)
    return find_keys (self, options->load, players);

  g_free (options->load);
  options->load = g_strdup (options->save);

  return keys;
}

static gboolean
apply_listen (AjulHostKeys *keys, const char *text)
{
  g_autoptr (GSocketConnectable) parsed = g_network_address_parse (text, 0, NULL);
  const char *name =
    parsed != NULL ? g_network_address_get_hostname (G_NETWORK_ADDRESS (parsed)) : "";
  g_autoptr (GInetAddress) address =
    g_inet_address_new_from_string (g_str_equal (name, "localhost") ? "127.0.0.1" : name);

  if (address == NULL)
    return FALSE;

  /* "Any port" means the old one to a game that resumes, as its guests know no other. */
  g_set_object (&keys->address, address);
  if (g_network_address_get_port (G_NETWORK_ADDRESS (parsed)) != 0)
    keys->port = g_network_address_get_port (G_NETWORK_ADDRESS (parsed));

  return TRUE;
}

static int
apply_addresses (HostSetup *self)
{
  if (self->listen != NULL && !apply_listen (self->keys, self->listen))
    return ajul_cli_usage (
      /* Translators: do not translate "--listen". */
      _("--listen needs an IP address and a port, such as 0.0.0.0:7459 or [::]:7459."));

  if (self->address != NULL) {
    if (!ajul_address_is_host (self->address))
      /* Translators: do not translate "--address". */
      return ajul_cli_usage (_("--address needs a host name or an IP address, without a port."));

    g_free (self->keys->public_host);
    self->keys->public_host = g_strdup (self->address);
  }

  return AJUL_EXIT_SUCCESS;
}

/* A command that names the players says all about the routes too; --load alone keeps the old. */
static int
apply_routes (HostSetup *self, gboolean is_whole)
{
  AjulHostKeys *keys = self->keys;

  if (is_whole || self->relay != NULL) {
    g_free (keys->relay);
    keys->relay = ajul_relay_parse (self->relay);
  }
  if (self->relay != NULL && keys->relay == NULL)
    /* Translators: do not translate "--relay". */
    return ajul_cli_usage (_("--relay needs a host and a port, such as relay.example.org:4001."));

  keys->internet = self->internet || (keys->internet && !is_whole);
  if (!keys->internet || g_inet_address_get_is_any (keys->address))
    return AJUL_EXIT_SUCCESS;

  if (self->listen != NULL)
    return ajul_cli_usage (
      /* Translators: do not translate "--internet" and "--listen". */
      _("With --internet, leave out --listen, or give it every address, as in [::]:7459."));

  g_object_unref (keys->address);
  keys->address = ajul_address_new_any ();

  return AJUL_EXIT_SUCCESS;
}

static int
seat_player (AjulSession *session, int seat, const char *player)
{
  AjulRuntime *runtime = ajul_session_get_runtime (session);
  const AjulRecord *record = ajul_session_get_record (session);
  int status = ajul_console_seat_player (session, seat, player);

  /* Guests are told only names, and should know what they play against. */
  if (record->names[seat] == NULL && record->players[seat] != NULL) {
    g_autofree char *name = ajul_record_dup_distinct_name (record, seat, record->players[seat]);

    ajul_runtime_set_seat (runtime, seat, ajul_runtime_get_seat (runtime, seat), name,
                           record->players[seat]);
  }

  return status;
}

int
host_setup_run (HostSetup *self, AjulConsole *console, char **players)
{
  g_autoptr (AjulHostKeys) keys = find_game_to_resume (self, players);
  g_autoptr (AjulClaim) claim = keys != NULL ? ajul_console_options_claim (&self->options) : NULL;
  g_autoptr (GError) error = NULL;
  int status;
  g_autoptr (AjulRecord) record =
    ajul_console_options_new_record (&self->options, (int) g_strv_length (players), &status);
  AjulSession *session;

  self->resumed = keys != NULL;
  if (record == NULL)
    return status;
  if (*players == NULL && !self->resumed)
    /* Translators: do not translate "guest". */
    return ajul_cli_usage (_("This game is not one that was left while hosting. Name its players, with “guest” for each open seat."));

  if (!self->resumed) {
    keys = ajul_host_keys_new (&error);
    if (keys == NULL)
      return ajul_cli_fail ("%s", error->message);
    keys->guests = find_guests (players);
  }

  self->keys = keys;
  self->path = self->options.save == NULL && self->resumed && claim == NULL ? self->options.load
                                                                            : self->options.save;
  session = ajul_hosted_session_new (g_steal_pointer (&record), g_steal_pointer (&keys), NULL);
  ajul_console_set_session (console, session);
  ajul_keeper_set_claim (ajul_session_get_keeper (session), g_steal_pointer (&claim));

  status = apply_addresses (self);
  if (status == AJUL_EXIT_SUCCESS)
    status = apply_routes (self, *players != NULL);
  for (int seat = 0; seat < ajul_record_get_n_seats (ajul_session_get_record (session)); seat++) {
    if (status == AJUL_EXIT_SUCCESS && (self->keys->guests & 1U << seat) == 0)
      status = seat_player (session, seat, *players != NULL ? players[seat] : NULL);
  }

  return status;
}

void
host_setup_clear (HostSetup *self)
{
  ajul_console_options_clear (&self->options);
  g_free (self->listen);
  g_free (self->address);
  g_free (self->relay);
}
