/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "net/guest/ajul-seat-token.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#include "net/link/ajul-keyring.h"
#include "rules/tiles.h"

enum {
  FORMAT_VERSION = 1,
  MAX_TOKENS = 4 * RULES_MAX_SEATS, /* for one table and name */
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
  g_autofree char *suffix = g_strdup_printf ("-%d.token", number);
  Stored found;

  self->path = ajul_keyring_locate (label, suffix);
  self->fd = g_open (self->path, O_RDWR | O_CLOEXEC | (create ? O_CREAT : 0), 0600);
  if (self->fd < 0 || flock (self->fd, LOCK_EX | LOCK_NB) != 0)
    return NULL;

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

static void
claim_cb (GTask *task, gpointer source, gpointer label, GCancellable *cancellable)
{
  AjulSeatToken *self = try_all (label, FALSE);

  if (self == NULL && ajul_keyring_prepare (NULL))
    self = try_all (label, TRUE);

  g_task_return_pointer (task, self != NULL ? self : token_new (),
                         (GDestroyNotify) ajul_seat_token_free);
}

void
ajul_seat_token_claim_async (const AjulDigest *pin,
                             const char *name,
                             GCancellable *cancellable,
                             GAsyncReadyCallback callback,
                             gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  g_autofree char *table = ajul_bytes_to_text (pin, sizeof *pin);

  g_task_set_task_data (task, g_strconcat (table, name, NULL), g_free);
  g_task_run_in_thread (task, claim_cb);
}

AjulSeatToken *
ajul_seat_token_claim_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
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
