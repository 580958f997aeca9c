/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "net/host/ajul-host-keys.h"

#include "net/link/ajul-address.h"
#include "net/link/ajul-keyring.h"

#define GROUP "Table"

enum { FORMAT_VERSION = 1 };

static const char *const seat_groups[RULES_MAX_SEATS] = { "Seat 1", "Seat 2", "Seat 3", "Seat 4" };

AjulHostKeys *
ajul_host_keys_new (GError **error)
{
  g_autoptr (AjulHostKeys) self = g_new0 (AjulHostKeys, 1);

  self->secret = ajul_secret_random ();
  self->address = g_inet_address_new_loopback (G_SOCKET_FAMILY_IPV4);
  self->pem = ajul_certificate_generate (error);

  return self->pem != NULL ? g_steal_pointer (&self) : NULL;
}

static gboolean
get_secret (GKeyFile *file, const char *group, const char *key, AjulSecret *secret)
{
  g_autofree char *text = g_key_file_get_string (file, group, key, NULL);

  return text != NULL && ajul_bytes_from_text (text, secret, sizeof *secret);
}

static void
set_secret (GKeyFile *file, const char *group, const char *key, const AjulSecret *secret)
{
  g_autofree char *text = ajul_bytes_to_text (secret, sizeof *secret);

  g_key_file_set_string (file, group, key, text);
}

static char *
get_host (GKeyFile *file, const char *key)
{
  g_autofree char *host = g_key_file_get_string (file, GROUP, key, NULL);

  return ajul_address_is_host (host) ? g_steal_pointer (&host) : NULL;
}

static void
set_unless_null (GKeyFile *file, const char *key, const char *text)
{
  if (text != NULL)
    g_key_file_set_string (file, GROUP, key, text);
}

/* With room to add to it. */
static int
get_count (GKeyFile *file, const char *group, const char *key)
{
  int count = g_key_file_get_integer (file, group, key, NULL);

  return CLAMP (count, 0, G_MAXINT / 2);
}

AjulHostKeys *
ajul_host_keys_load (const char *label)
{
  g_autoptr (AjulHostKeys) self = g_new0 (AjulHostKeys, 1);
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autofree char *address = NULL;
  g_autofree char *relay = NULL;

  self->path = ajul_keyring_locate (label, AJUL_KEYRING_KEYS_SUFFIX);
  if (!g_key_file_load_from_file (file, self->path, G_KEY_FILE_NONE, NULL)
      || g_key_file_get_integer (file, GROUP, "Version", NULL) != FORMAT_VERSION)
    return NULL;

  address = g_key_file_get_string (file, GROUP, "Address", NULL);
  self->address = address != NULL ? g_inet_address_new_from_string (address) : NULL;
  self->port = (guint16) g_key_file_get_integer (file, GROUP, "Port", NULL);
  self->pem = g_key_file_get_string (file, GROUP, "Certificate", NULL);
  self->listed = g_key_file_get_boolean (file, GROUP, "Listed", NULL);
  self->suspended = g_key_file_get_boolean (file, GROUP, "Suspended", NULL);
  self->public_host = get_host (file, "PublicHost");
  self->internet = g_key_file_get_boolean (file, GROUP, "Internet", NULL);
  self->router_port = (guint16) g_key_file_get_integer (file, GROUP, "RouterPort", NULL);
  self->router_host = self->router_port != 0 ? get_host (file, "RouterHost") : NULL;
  relay = g_key_file_get_string (file, GROUP, "Relay", NULL);
  self->relay = ajul_endpoint_parse (relay, 0);

  for (int seat = 0; seat < RULES_MAX_SEATS; seat++) {
    if (g_key_file_get_boolean (file, seat_groups[seat], "Guest", NULL))
      self->guests |= 1U << seat;
    if (get_secret (file, seat_groups[seat], "Token", &self->tokens[seat]))
      self->taken |= self->guests & 1U << seat;
    self->series.wins[seat] = get_count (file, seat_groups[seat], "Wins");
    self->series.points[seat] = get_count (file, seat_groups[seat], "Points");
  }

  self->series.n_games = get_count (file, GROUP, "Games");
  if (self->address == NULL || self->pem == NULL
      || !get_secret (file, GROUP, "Secret", &self->secret))
    return NULL;

  return g_steal_pointer (&self);
}

void
ajul_host_keys_relabel (AjulHostKeys *self, const char *label)
{
  g_free (self->path);
  self->path = ajul_keyring_locate (label, AJUL_KEYRING_KEYS_SUFFIX);
}

void
ajul_host_keys_store (const AjulHostKeys *self)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autofree char *address = g_inet_address_to_string (self->address);
  g_autofree char *text = NULL;

  g_key_file_set_integer (file, GROUP, "Version", FORMAT_VERSION);
  g_key_file_set_string (file, GROUP, "Address", address);
  g_key_file_set_integer (file, GROUP, "Port", self->port);
  g_key_file_set_string (file, GROUP, "Certificate", self->pem);
  g_key_file_set_boolean (file, GROUP, "Listed", self->listed);
  g_key_file_set_boolean (file, GROUP, "Suspended", self->suspended);
  set_secret (file, GROUP, "Secret", &self->secret);
  set_unless_null (file, "PublicHost", self->public_host);
  g_key_file_set_boolean (file, GROUP, "Internet", self->internet);
  g_key_file_set_integer (file, GROUP, "RouterPort", self->router_port);
  set_unless_null (file, "RouterHost", self->router_host);
  set_unless_null (file, "Relay", self->relay);

  for (int seat = 0; seat < RULES_MAX_SEATS; seat++) {
    if (self->guests & 1U << seat)
      g_key_file_set_boolean (file, seat_groups[seat], "Guest", TRUE);
    if (self->taken & 1U << seat)
      set_secret (file, seat_groups[seat], "Token", &self->tokens[seat]);
    g_key_file_set_integer (file, seat_groups[seat], "Wins", self->series.wins[seat]);
    g_key_file_set_integer (file, seat_groups[seat], "Points", self->series.points[seat]);
  }

  g_key_file_set_integer (file, GROUP, "Games", self->series.n_games);
  text = g_key_file_to_data (file, NULL, NULL);
  ajul_keyring_store (self->path, text);
}

void
ajul_host_keys_delete (const AjulHostKeys *self)
{
  ajul_keyring_store (self->path, NULL);
}

void
ajul_host_keys_free (AjulHostKeys *self)
{
  g_free (self->path);
  g_free (self->pem);
  g_free (self->public_host);
  g_free (self->router_host);
  g_free (self->relay);
  g_clear_object (&self->address);
  g_free (self);
}
