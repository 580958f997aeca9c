/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/ajul-record.h"
#include "net/host/ajul-host-keys.h"

G_BEGIN_DECLS

/* Which stored keys belong to which game. @path is the file that a terminal saves it in, and NULL
 * for a window's game.
 */

void ajul_hosted_keys_assign (AjulHostKeys *keys, const AjulRecord *record, const char *path);

/* NULL if the game was not left while hosting. It blocks. */
AjulHostKeys *ajul_hosted_keys_load (const AjulRecord *record, const char *path);

/* Earlier releases saved a terminal's hosted games beside the keys. This has the disk queue move
 * them to the library, each once its keys are gone: till then it is resumed where it is.
 */
void ajul_hosted_keys_rescue_games (void);

G_END_DECLS
