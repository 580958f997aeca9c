/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/ajul-record.h"

G_BEGIN_DECLS

/* What the lines that a record keeps as text are used for. A note is its comments: those of the
 * header for the game, and those after a step for that step.
 */

enum { AJUL_MAX_NOTE_CHARS = 10000 };

/* The note on the step that led to @node, or on the game for the root; empty if there is none. Its
 * lines are safe to show.
 */
char *ajul_record_dup_note (const AjulRecord *self, const AjulNode *node);
void ajul_record_set_note (AjulRecord *self, AjulNode *node, const char *text);

/* The value of a header @key that the reader does not know, or NULL. */
const char *ajul_record_get_extra (const AjulRecord *self, const char *key);

/* NULL takes it away. */
void ajul_record_set_extra (AjulRecord *self, const char *key, const char *value);

/* The same for the keys that follow a step. */
const char *ajul_node_get_extra (const AjulNode *self, const char *key);
void ajul_node_set_extra (AjulNode *self, const char *key, const char *value);

/* The value in a kept @line, or NULL if that has another key than @key. */
const char *ajul_extra_match (const char *line, const char *key);

G_END_DECLS
