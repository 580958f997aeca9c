/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "game/ajul-record.h"

G_BEGIN_DECLS

#define AJUL_TYPE_MOVE_PICTURE (ajul_move_picture_get_type ())

/* A move in one line: who, which tiles, from where, to where, and what fell. Its accessible name
 * and its tooltip are the move's sentence. Like a board, it runs from left to right in every
 * language.
 */
G_DECLARE_FINAL_TYPE (AjulMovePicture, ajul_move_picture, AJUL, MOVE_PICTURE, GtkWidget)

/* Shows the legal @move. @record gives the names. */
GtkWidget *
ajul_move_picture_new (const RulesPosition *position, RulesMove move, const AjulRecord *record);

/* The same, but RULES_NO_MOVE hides it. */
void ajul_move_picture_set (AjulMovePicture *self,
                            const RulesPosition *position,
                            RulesMove move,
                            const AjulRecord *record);

/* The sentence. */
const char *ajul_move_picture_get_words (AjulMovePicture *self);

G_END_DECLS
