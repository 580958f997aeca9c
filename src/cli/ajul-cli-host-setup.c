/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/ajul-cli-host-setup.h"

#include <glib/gi18n.h>

#include "cli/ajul-cli.h"
#include "net/link/ajul-invitation.h"
#include "net/link/ajul-keyring.h"
#include "store/record/ajul-record-file.h"

#define GUEST "guest"

/* With the seed, so that keys do not pass to another game that is saved under the same name. */
static char *
make_label (const char *path, const AjulRecord *record)
{
  g_autofree char *whole = g_canonicalize_filename (path, NULL);

  return g_strdup_printf ("%s\n%" G_GUINT64_FORMAT, whole, record->seed);
}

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
  g_autofree char *label = NULL;
  const char *seed = self->options.seed;

  /* Reading a pipe here would empty it. */
  if (path == NULL || !g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return NULL;

  file = g_file_new_for_path (path);
  record = ajul_record_load (file, NULL, NULL, NULL);
  if (record == NULL || (seed != NULL && g_ascii_strtoull (seed, NULL, 10) != record->seed))
    return NULL;

  label = make_label (path, record);
  keys = ajul_host_keys_load (label);
  if (keys != NULL && *players != NULL
      && (find_guests (players) != keys->guests
          || (int) g_strv_length (players) != ajul_record_get_n_seats (record)))
    return NULL;

  return g_steal_pointer (&keys);
}

static void
find_game_to_resume (HostSetup *self, char **players)
{
  AjulConsoleOptions *options = &self->options;

  self->keys = find_keys (self, options->save, players);
  if (self->keys != NULL) {
    g_free (options->load);
    options->load = g_strdup (options->save);
  } else {
    self->keys = find_keys (self, options->load, players);
  }

  self->resumed = self->keys != NULL;
}

static char *
choose_autosave (HostSetup *self)
{
  g_autofree char *random = g_uuid_string_random ();

  if (self->options.save != NULL)
    return g_strdup (self->options.save);
  if (self->resumed)
    return g_strdup (self->options.load);

  return ajul_keyring_prepare (NULL) ? ajul_keyring_locate (random, ".ajul") : NULL;
}

static int
make_keys (HostSetup *self, guint guests)
{
  const AjulRecord *record = ajul_game_get_record (ajul_runtime_get_game (self->runtime));
  g_autofree char *label = make_label (self->autosave != NULL ? self->autosave : "", record);
  g_autoptr (GError) error = NULL;

  if (self->resumed) {
    ajul_host_keys_relabel (self->keys, label);
    return AJUL_EXIT_SUCCESS;
  }

  self->keys = ajul_host_keys_new (label, &error);
  if (self->keys == NULL)
    return ajul_cli_fail ("%s", error->message);

  self->keys->guests = guests;

  return AJUL_EXIT_SUCCESS;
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

  /* "Any port" means the old one to a table that resumes, as its guests know no other. */
  g_set_object (&keys->address, address);
  if (g_network_address_get_port (G_NETWORK_ADDRESS (parsed)) != 0)
    keys->port = g_network_address_get_port (G_NETWORK_ADDRESS (parsed));

  return TRUE;
}

static int
apply_addresses (HostSetup *self)
{
  if (self->listen != NULL && !apply_listen (self->keys, self->listen))
    /* Translators: do not translate "--listen". */
    return ajul_cli_usage (
      _("--listen needs an IP address and a port, such as 0.0.0.0:7459 or [::]:7459."));

  if (self->address != NULL) {
    if (!ajul_invitation_is_host (self->address))
      /* Translators: do not translate "--address". */
      return ajul_cli_usage (_("--address needs a host name or an IP address, without a port."));

    g_free (self->keys->public_host);
    self->keys->public_host = g_strdup (self->address);
  }

  return AJUL_EXIT_SUCCESS;
}

/* Guests are told only names, and should know what they play against. */
static void
name_plugin (HostSetup *self, int seat)
{
  const AjulRecord *record = ajul_game_get_record (ajul_runtime_get_game (self->runtime));
  g_autofree char *player = g_strdup (record->players[seat]);

  if (record->names[seat] == NULL)
    ajul_runtime_set_seat (self->runtime, seat, ajul_runtime_get_seat (self->runtime, seat), player,
                           player);
}

static int
seat_players (HostSetup *self, char **players)
{
  int n_seats = ajul_game_get_position (ajul_runtime_get_game (self->runtime))->n_seats;
  int status = AJUL_EXIT_SUCCESS;

  for (int seat = 0; seat < n_seats && status == AJUL_EXIT_SUCCESS; seat++) {
    gboolean is_guest = (self->keys->guests & 1U << seat) != 0;

    /* A guest's seat may have been left with a stand-in, which the record names. */
    if (!is_guest || self->resumed)
      status = ajul_console_seat_player (self->runtime, seat,
                                         is_guest || *players == NULL ? NULL : players[seat]);
    if (!is_guest)
      name_plugin (self, seat);
  }

  return status;
}

int
host_setup_run (HostSetup *self, char **players)
{
  AjulRecord *record;
  int status;

  find_game_to_resume (self, players);
  record = ajul_console_options_new_record (&self->options, (int) g_strv_length (players), &status);
  if (record == NULL)
    return status;

  self->runtime = ajul_runtime_new (record);
  if (*players == NULL && !self->resumed)
    /* Translators: do not translate "guest". */
    return ajul_cli_usage (_("This game is not one that was left while hosting. Name its players, with “guest” for each open seat."));

  self->autosave = choose_autosave (self);
  status = make_keys (self, find_guests (players));
  if (status == AJUL_EXIT_SUCCESS)
    status = apply_addresses (self);
  if (status == AJUL_EXIT_SUCCESS)
    status = seat_players (self, players);

  return status;
}

void
host_setup_clear (HostSetup *self)
{
  ajul_console_options_clear (&self->options);
  g_clear_object (&self->runtime);
  g_clear_pointer (&self->keys, ajul_host_keys_free);
  g_free (self->listen);
  g_free (self->address);
  g_free (self->autosave);
}
