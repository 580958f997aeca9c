/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/ajul-work.h"
#include "store/storage-claim.h"

G_BEGIN_DECLS

/* The user's games, one file each (docs/formats.md). All work on them runs on the disk queue, so
 * call ajul_work_flush() before exiting. ajul_work_finish() gives an AjulStoredGame.
 */

typedef struct {
  AjulRecord *record; /* steal it for ajul_runtime_new(); NULL if there is nothing to resume */
  AjulClaim *claim;   /* steal it for a keeper; NULL if another window has the game */
  char *warning;      /* tell the player: which saves could not be read, and where they are now */
  GStrv skipped;      /* from ajul_storage_open_async(): the record's warnings, described */
} AjulStoredGame;

void ajul_stored_game_free (AjulStoredGame *self);

/* Finds the game that the profile @owner last left in play, is unfinished, and is open nowhere
 * else. Damaged saves that it meets are set aside. The result is never NULL.
 */
void ajul_storage_resume_async (int owner, GAsyncReadyCallback callback, gpointer user_data);

/* Opens a file of the library, to play on in it. Errors are as for ajul_record_load(). */
void ajul_storage_open_async (GFile *file, GAsyncReadyCallback callback, gpointer user_data);

/* Deletes a game for good. ajul_work_succeeded() fails with G_IO_ERROR_BUSY if it is open in a
 * window. */
void ajul_storage_delete_async (const char *path, GAsyncReadyCallback callback, gpointer user_data);

/* Takes the right to write @file, and blocks. NULL if it is no stored game, or is open elsewhere.
 */
AjulClaim *ajul_storage_claim (GFile *file);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AjulStoredGame, ajul_stored_game_free)

G_END_DECLS
