/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* The one way to save a file, and to lock one. All of it blocks. */

typedef enum {
  AJUL_SAVE_USUAL = 0,
  AJUL_SAVE_PRIVATE = 1 << 0, /* only its owner may read it */
  AJUL_SAVE_QUICK = 1 << 1,   /* it can be made again, so a new file need not reach the disk yet */
} AjulSaveFlags;

typedef enum {
  AJUL_LOCK_EXISTING = 0,
  AJUL_LOCK_CREATE = 1 << 0,
  AJUL_LOCK_WAIT = 1 << 1, /* not for a mark */
  AJUL_LOCK_MARK = 1 << 2, /* ajul_file_is_locked() sees it; granted on a disk without locks */
} AjulLockFlags;

/* Replaces a file atomically and durably: after a failure or a crash it is whole, old or new. Links
 * are followed, and permissions kept and obeyed. @size is -1 for text. Errors are G_IO_ERROR.
 */
gboolean ajul_file_save (const char *path,
                         const char *contents,
                         gssize size,
                         AjulSaveFlags flags,
                         GError **error);

/* The same for a file that the user chose, which may be on another computer. */
gboolean ajul_file_save_text (GFile *file, const char *text, GError **error);

/* Saves a new file quickly, whole or not at all. After a kill, saving the same text in that folder
 * again leaves no temporary file behind.
 */
gboolean ajul_file_create (const char *path, const char *text, GError **error);

/* Moves a damaged file beside the others, and returns where it is now. */
char *ajul_file_set_aside (const char *path);

/* Opens @path to read and write, and keeps all others out, in this process too, until the
 * descriptor is closed. Returns -1 and sets errno on failure: to EBUSY if the lock is refused.
 */
int ajul_file_lock (const char *path, AjulLockFlags flags);
gboolean ajul_file_is_locked (const char *path);

/* These set a G_IO_ERROR in plain words, where there are some for it, and return FALSE. */
gboolean ajul_file_fail (GError **error, GIOErrorEnum code, const char *otherwise);
gboolean ajul_file_fail_with_errno (GError **error, int number);

G_END_DECLS
