/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/ajul-runtime.h"
#include "store/ajul-storage.h"

G_BEGIN_DECLS

#define AJUL_TYPE_AUTOSAVER (ajul_autosaver_get_type ())

/* Saves a runtime's game at once, and again after every change, off the main thread. It holds the
 * runtime until a new move is on the disk, so that a crash loses that move at most; a disk that
 * takes longer than a second is not waited for. Dropping it leaves the game to be resumed.
 *
 * Properties:
 *   error  GError: why the latest save failed, or NULL. It notifies when saving starts to fail,
 *          fails in another way, or works again. The last good file stays, and every change
 *          tries again.
 */
G_DECLARE_FINAL_TYPE (AjulAutosaver, ajul_autosaver, AJUL, AUTOSAVER, GObject)

/* Saves among the user's games: in the file of @claim, which it takes, or in a new one if NULL. */
AjulAutosaver *ajul_autosaver_new (AjulRuntime *runtime, AjulClaim *claim);

/* Saves to a file that the user chose. */
AjulAutosaver *ajul_autosaver_new_for_file (AjulRuntime *runtime, GFile *file);

const GError *ajul_autosaver_get_error (AjulAutosaver *self);

/* Stops saving. A game in the library is not resumed, and is deleted if @discard is set. */
void ajul_autosaver_retire (AjulAutosaver *self, gboolean discard);

/* Blocks until the game as it stands is saved, trying once more after a failure. */
gboolean ajul_autosaver_flush (AjulAutosaver *self, GError **error);

/* Waits for the disk, and tells where the game is saved; NULL if nowhere. */
GFile *ajul_autosaver_dup_file (AjulAutosaver *self);

G_END_DECLS
