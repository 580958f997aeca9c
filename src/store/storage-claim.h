/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/ajul-storage.h"

G_BEGIN_DECLS

#define STORAGE_SUFFIX ".ajul"

/* Beside each game that is in play lies an empty file with this suffix added. A claim is a lock on
 * it, which ends with its process however that ends; the file stays, and marks the game as one to
 * resume. All of this is for the storage queue's thread.
 */
#define STORAGE_MARK_SUFFIX ".playing"

struct _AjulClaim {
  char *path; /* of the game; NULL while a new game has no file */
  int fd;     /* of the locked mark, or -1 */
};

char *storage_dup_folder (void);

/* The paths of the files in that folder whose names end in @suffix. */
GPtrArray *storage_list (const char *suffix);

/* A claim that gets a file with its first save. */
AjulClaim *storage_claim_new (void);

/* G_IO_ERROR_BUSY if the game is claimed already. */
AjulClaim *storage_claim_take (const char *path, GError **error);
gboolean storage_is_claimed (const char *path);

gboolean storage_claim_save (AjulClaim *self, const AjulRecord *record, GError **error);

/* Gives the game up, so that it is not resumed. */
void storage_claim_retire (AjulClaim *self);

/* As ajul_claim_free(), but at once. */
void storage_claim_release (AjulClaim *self);

/* Whether the game is a usual start in which nobody has moved, and so is not worth keeping.
 * One whose moves stand under an unknown key is worth it: they can be mended.
 */
gboolean storage_game_is_blank (const AjulRecord *record);

/* ajul-storage.c: moves a damaged file beside the others, and returns where it is now. */
char *storage_set_aside (const char *path);

/* ajul-record-file.c: replaces a local file as ajul_record_save() does. */
gboolean storage_replace (const char *given, const char *text, GError **error);

/* ajul-record-file.c: sets a G_IO_ERROR in a player's words, and returns FALSE. */
gboolean storage_fail_with_errno (GError **error, int number);

G_END_DECLS
