/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/ajul-runtime.h"
#include "store/ajul-owner.h"
#include "store/ajul-storage.h"

G_BEGIN_DECLS

#define AJUL_TYPE_KEEPER (ajul_keeper_get_type ())

/* Where a session's game is saved, from when on, and what becomes of it at the end. Dropping it
 * leaves a game in the library for a window to resume.
 *
 * Properties:
 *   error  GError: why the latest save failed, or NULL. It notifies when saving starts to fail,
 *          fails in another way, or works again. The last good file stays, and every change
 *          tries again.
 *
 * Signals:
 *   told (const char *text, gboolean is_warning)  what a function that blocks has done
 */
G_DECLARE_FINAL_TYPE (AjulKeeper, ajul_keeper, AJUL, KEEPER, GObject)

AjulKeeper *ajul_keeper_new (AjulRuntime *runtime);

/* Before it starts: who is playing. A game that is new to the library becomes theirs. */
void ajul_keeper_set_user (AjulKeeper *self, const AjulUser *user);
int ajul_keeper_get_user (AjulKeeper *self);

/* Before it starts: the game goes on in the library's file of @claim, which it takes. */
void ajul_keeper_set_claim (AjulKeeper *self, AjulClaim *claim);

/* Before it starts: the game goes to a file of the user's choice. It blocks, to keep another game
 * that is there; FALSE if that fails.
 */
gboolean ajul_keeper_set_file (AjulKeeper *self, GFile *file);
gboolean ajul_keeper_has_file (AjulKeeper *self);

/* Before it starts: a game with no place of its own is saved only if it is put away unfinished.
 * Games among computers, which scripts play by the hundred, would swamp the library.
 */
void ajul_keeper_spare_library (AjulKeeper *self);

/* Saves now and after every change. With no place set, @to_library says whether to make one. It
 * holds the runtime until a new move is on the disk, so that a crash loses that move at most; a
 * disk that takes longer than a second is not waited for.
 */
void ajul_keeper_start (AjulKeeper *self, gboolean to_library);

const GError *ajul_keeper_get_error (AjulKeeper *self);

/* Whether stopping now would lose moves. */
gboolean ajul_keeper_would_lose (AjulKeeper *self);

/* Stops saving. The game stays in the library, unless nobody has moved, but is not resumed. */
void ajul_keeper_retire (AjulKeeper *self);

/* The rest blocks, and is for a terminal. FALSE means a failure that has been told. */

/* NULL if the game is saved nowhere. */
GFile *ajul_keeper_dup_file (AjulKeeper *self);

/* Waits for the save, with one more try, and tells where the game is. It must be saving. */
gboolean ajul_keeper_flush (AjulKeeper *self);
gboolean ajul_keeper_is_saving (AjulKeeper *self);

/* Saves @record to @file once, keeping another game that is there. */
gboolean ajul_keeper_save_copy (AjulKeeper *self, const AjulRecord *record, GFile *file);

/* Retires, and makes sure that the game is somewhere. @is_awaited: even if nobody has moved. */
gboolean ajul_keeper_put_away (AjulKeeper *self, gboolean is_awaited);

G_END_DECLS
