/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

#include "rules/legal.h"
#include "rules/notation.h"
#include "rules/play.h"

#define EMPTY_LINES "-/-/-/-/-"
#define EMPTY_WALL "...../...../...../...../....."
#define EMPTY_BOARD "0:" EMPTY_LINES ":" EMPTY_WALL ":-"

static inline RulesMove
move_of (const char *text)
{
  RulesMove move = rules_move_read (text, strlen (text));

  g_assert_cmpuint (move, !=, RULES_NO_MOVE);

  return move;
}

/* Reads a position. Where it says "? ?" for the bag and the lid, the bag gets all the other tiles.
 */
static inline RulesPosition
position_of (const char *text)
{
  g_autoptr (GString) full = g_string_new (text);
  g_autofree char *in_bag = NULL;
  RulesPosition position;
  int left[] = { 20, 20, 20, 20, 20 };

  for (const char *at = text; *at != '\0'; at++) {
    if (*at >= 'A' && *at <= 'E' && at[1] != '=')
      left[*at - 'A']--;
  }

  in_bag =
    g_strdup_printf ("%d,%d,%d,%d,%d 0,0,0,0,0", left[0], left[1], left[2], left[3], left[4]);
  g_string_replace (full, "? ?", in_bag, 1);
  g_assert_cmpint (rules_position_read (full->str, full->len, &position).fault, ==,
                   RULES_POSITION_VALID);

  return position;
}

static inline void
play (RulesPosition *position, const char *text)
{
  g_assert_cmpint (rules_check_move (position, move_of (text)), ==, RULES_MOVE_LEGAL);
  rules_play (position, move_of (text));
}

/* Compares one of the space-separated fields of the notation. */
#define assert_field(position, index, expected)                                                    \
  G_STMT_START                                                                                     \
  {                                                                                                \
    char text_[RULES_POSITION_TEXT_SIZE];                                                          \
    g_auto (GStrv) fields_ = g_strsplit (rules_position_write (position, text_), " ", -1);         \
    g_assert_cmpstr (fields_[index], ==, expected);                                                \
  }                                                                                                \
  G_STMT_END

enum { FIELD_ROUND = 1, FIELD_FIRST, FIELD_SEAT, FIELD_SOURCES, FIELD_BAG, FIELD_LID, FIELD_BOARD };
