/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "game/ajul-record.h"

G_BEGIN_DECLS

#define STORAGE_SUFFIX ".ajul"

/* Beside each game that is in play lies an empty file with this suffix added. A claim is a lock on
 * it, which ends with its process however that ends; the file stays, and marks the game as one to
 * resume.
 */
#define STORAGE_MARK_SUFFIX ".playing"

/* The sole right to write one stored game, against other windows and other processes. */
typedef struct _AjulClaim AjulClaim;

void ajul_claim_free (AjulClaim *self);

/* Of the game; NULL while a new game has no file. */
const char *ajul_claim_get_path (const AjulClaim *self);

/* Whether the game is a usual start in which nobody has moved, and so is not worth keeping.
 * One whose moves stand under an unknown key is worth it: they can be mended.
 */
gboolean ajul_storage_is_blank (const AjulRecord *record);

/* The rest is for the store and its index, off the main thread. */

char *storage_dup_folder (void);

/* The paths of the files in that folder whose names end in @suffix. */
GPtrArray *storage_list (const char *suffix);

/* A claim that gets a file with its first save. */
AjulClaim *storage_claim_new (void);

/* G_IO_ERROR_BUSY if the game is claimed already. */
AjulClaim *storage_claim_take (const char *path, GError **error);
gboolean storage_is_claimed (const char *path);

/* The set of the paths of which that is true. */
GHashTable *storage_list_claimed (void);

gboolean storage_claim_save (AjulClaim *self, const AjulRecord *record, GError **error);

/* Gives the game up, so that it is not resumed. */
void storage_claim_retire (AjulClaim *self);

/* As ajul_claim_free(), but at once. */
void storage_claim_release (AjulClaim *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AjulClaim, ajul_claim_free)

G_END_DECLS
