/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/record/ajul-record-file.h"

G_BEGIN_DECLS

/* A game at the usual start, with a seed and no deal yet. */
AjulRecord *testing_record_new (int n_seats, RulesSet wall);

/* Goes on from @node with at most @n_steps random deals and moves, and returns where that ends. */
AjulNode *testing_play (AjulNode *node, guint n_steps, RulesRandom *random);

/* A game with variations, times spent and resignations, which stands anywhere in them. */
AjulRecord *testing_record_new_random (guint64 seed);

/* Compares all but the text of names, titles and notes, which the writer may have to tidy. */
void testing_assert_same_game (const AjulRecord *a, const AjulRecord *b);

/* Reads a record that must be sound. */
AjulRecord *testing_read (const char *text);

/* The contents of fixtures/format-1.ajul. */
char *testing_dup_fixture (void);

G_END_DECLS
