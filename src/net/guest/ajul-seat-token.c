/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "net/guest/ajul-seat-token.h"

#include <glib/gstdio.h>
#include <unistd.h>

#include "base/ajul-file.h"
#include "base/ajul-work.h"
#include "net/link/ajul-keyring.h"
#include "rules/tiles.h"

enum {
  FORMAT_VERSION = 1,
  MAX_TOKENS = 4 * RULES_MAX_SEATS, /* for one game and name */
};

/* The file, byte for byte. */
typedef struct {
  guint8 version;
  AjulSecret secret;
} Stored;

struct _AjulSeatToken {
  char *path;
  int fd;
  Stored stored;
};

static AjulSeatToken *
token_new (void)
{
  AjulSeatToken *self = g_new (AjulSeatToken, 1);

  *self = (AjulSeatToken){ NULL, -1, { FORMAT_VERSION, ajul_secret_random () } };

  return self;
}

static AjulSeatToken *
try_token (const char *label, int number, gboolean create)
{
  g_autoptr (AjulSeatToken) self = token_new ();
  g_autofree char *suffix = g_strdup_printf ("-%d" AJUL_KEYRING_TOKEN_SUFFIX, number);
  Stored found;

  self->path = ajul_keyring_locate (label, suffix);
  self->fd = ajul_file_lock (self->path, create ? AJUL_LOCK_CREATE : AJUL_LOCK_EXISTING);
  if (self->fd < 0)
    return NULL;

  /* It is written in place, as the lock would not pass to a file that replaced it. */
  if (read (self->fd, &found, sizeof found) == sizeof found && found.version == FORMAT_VERSION)
    self->stored = found;
  else if (!create || pwrite (self->fd, &self->stored, sizeof found, 0) != sizeof found
           || g_fsync (self->fd) != 0)
    return NULL;

  return g_steal_pointer (&self);
}

static AjulSeatToken *
try_all (const char *label, gboolean create)
{
  AjulSeatToken *self = NULL;

  for (int number = 0; number < MAX_TOKENS && self == NULL; number++)
    self = try_token (label, number, create);

  return self;
}

static gpointer
claim (AjulJob *job, GError **error)
{
  AjulSeatToken *self = try_all (job->data, FALSE);

  if (self == NULL && ajul_keyring_prepare (NULL))
    self = try_all (job->data, TRUE);

  return self != NULL ? self : token_new ();
}

void
ajul_seat_token_claim_async (const AjulDigest *pin,
                             const char *name,
                             GCancellable *cancellable,
                             GAsyncReadyCallback callback,
                             gpointer user_data)
{
  g_autofree char *game = ajul_bytes_to_text (pin, sizeof *pin);

  ajul_work_start ((AjulWork){ claim, g_free, (GDestroyNotify) ajul_seat_token_free }, NULL,
                   g_strconcat (game, name, NULL), cancellable, callback, user_data);
}

AjulSecret
ajul_seat_token_get_secret (const AjulSeatToken *self)
{
  return self->stored.secret;
}

void
ajul_seat_token_delete (const AjulSeatToken *self)
{
  if (self->path != NULL)
    ajul_keyring_store (self->path, NULL);
}

void
ajul_seat_token_free (AjulSeatToken *self)
{
  if (self->fd >= 0)
    close (self->fd);
  g_free (self->path);
  g_free (self);
}
