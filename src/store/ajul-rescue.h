/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "game/ajul-record.h"

G_BEGIN_DECLS

/* Keeps games that would be lost. These block. */

/* Call it before @coming is saved to @file. If that holds a game which @coming does not continue,
 * or something that cannot be read, a copy goes beside it, or for a person's game to the library if
 * it can. Returns the copy's name, to show; NULL if there was no need, or with an error.
 */
char *ajul_rescue_replaced (GFile *file, const AjulRecord *coming, GError **error);

/* Renames the regular file "game.ajul" to "game-2.ajul", with the first free number from @number
 * on. Returns the new name, to show; NULL if it is left as it was.
 */
char *ajul_rescue_by_number (const char *path, int number);

/* Moves @file into the library, if it can. */
void ajul_rescue_stray (GFile *file);

G_END_DECLS
