/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "coach/why/ajul-cause-words.h"

#include <glib/gi18n.h>

#include "base/ajul-text.h"
#include "game/ajul-narrator.h"

/* What the sentences of one cause have as arguments. */
typedef struct {
  char *name; /* NULL for "you" */
  char *tiles;
  int number; /* of the line or column */
  int size;   /* of a part that is in whole points */
} Words;

static Words
words_of (const AjulCause *self, const AjulRecord *record)
{
  gboolean is_colour = self->kind == AJUL_CAUSE_COLOUR_BEHIND;
  gboolean is_drop = self->kind == AJUL_CAUSE_DROP || self->kind == AJUL_CAUSE_RIVAL_SPARED;
  int n_taken = is_drop ? self->take.floored : self->take.count;

  return (Words){
    ajul_record_is_you (record, self->seat) ? NULL
                                            : ajul_record_dup_display_name (record, self->seat),
    ajul_narrate_tiles (is_colour ? self->index : self->take.colour,
                        is_colour ? self->count : n_taken),
    self->index + 1,
    (int) self->size,
  };
}

static void
words_clear (Words *words)
{
  g_free (words->name);
  g_free (words->tiles);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Words, words_clear)

static char *
blame_part (const AjulCause *self, const Words *words)
{
  switch (self->part) {
  case AJUL_PART_WALL:
    /* Translators: "It" is a move. */
    return g_strdup_printf (ngettext ("It leads to %d point less on the wall in this round.",
                                      "It leads to %d points less on the wall in this round.",
                                      words->size),
                            words->size);
  case AJUL_PART_FLOOR:
    /* Translators: "It" is a move. */
    return g_strdup_printf (ngettext ("It leads to a floor that costs %d point more.",
                                      "It leads to a floor that costs %d points more.",
                                      words->size),
                            words->size);
  case AJUL_PART_LATER:
    if (self->offset > 0)
      return g_strdup_printf (
        /* Translators: "It" is a move. */
        ngettext ("It gains %1$d point in this round, but costs %2$.1f in later ones.",
                  "It gains %1$d points in this round, but costs %2$.1f in later ones.",
                  self->offset),
        self->offset, self->size);
    /* Translators: "It" is a move. */
    return g_strdup_printf (_("It costs %.1f points in later rounds."), self->size);
  default:
    /* Translators: "It" is a move. */
    return g_strdup_printf (_("It does as well in the expected line, but loses %.1f points over all the ways to play on."),
      self->size);
  }
}

static char *
blame_fill (const AjulCause *self, const Words *words)
{
  if (self->is_left && words->name == NULL)
    return g_strdup_printf (
      /* Translators: "It" is a move. %1$s is a number of tiles, such as "3 blue tiles". */
      ngettext ("It leaves %1$s, with which you fill line %2$d for %3$d point.",
                "It leaves %1$s, with which you fill line %2$d for %3$d points.", self->points),
      words->tiles, words->number, self->points);
  if (self->is_left)
    return g_strdup_printf (
      /* Translators: "It" is a move. %1$s is a number of tiles, such as "3 blue tiles", and %2$s a
       * player. */
      ngettext ("It leaves %1$s, with which %2$s fills line %3$d for %4$d point.",
                "It leaves %1$s, with which %2$s fills line %3$d for %4$d points.", self->points),
      words->tiles, words->name, words->number, self->points);
  if (words->name == NULL)
    return g_strdup_printf (
      /* Translators: "It" is a move. %1$s is a number of tiles, such as "3 blue tiles". */
      ngettext ("It lets you take %1$s later, and fill line %2$d for %3$d point.",
                "It lets you take %1$s later, and fill line %2$d for %3$d points.", self->points),
      words->tiles, words->number, self->points);

  return g_strdup_printf (
    /* Translators: "It" is a move. %1$s is a player, and %2$s a number of tiles, such as "3 blue
     * tiles". */
    ngettext ("It lets %1$s take %2$s later, and fill line %3$d for %4$d point.",
              "It lets %1$s take %2$s later, and fill line %3$d for %4$d points.", self->points),
    words->name, words->tiles, words->number, self->points);
}

static char *
blame_this_round (const AjulCause *self, const Words *words)
{
  switch (self->kind) {
  case AJUL_CAUSE_LINE_MISSED:
    return g_strdup_printf (
      ngettext (
        /* Translators: "It" is a move. */
        "It leaves line %1$d unfilled, which the better move fills in this round for %2$d point.",
        "It leaves line %1$d unfilled, which the better move fills in this round for %2$d points.",
        self->points),
      words->number, self->points);
  case AJUL_CAUSE_LINE_TAKEN:
    if (words->name == NULL)
      return g_strdup_printf (
        /* Translators: "It" is a move. %1$s is a number of tiles, such as "3 blue tiles". */
        ngettext ("It lets you take %1$s, so line %2$d stays unfilled and misses %3$d point.",
                  "It lets you take %1$s, so line %2$d stays unfilled and misses %3$d points.",
                  self->points),
        words->tiles, words->number, self->points);
    return g_strdup_printf (
      /* Translators: "It" is a move. %1$s is a player, and %2$s a number of tiles, such as "3 blue
       * tiles". */
      ngettext ("It lets %1$s take %2$s, so line %3$d stays unfilled and misses %4$d point.",
                "It lets %1$s take %2$s, so line %3$d stays unfilled and misses %4$d points.",
                self->points),
      words->name, words->tiles, words->number, self->points);
  case AJUL_CAUSE_DROP:
    if (self->take.index == 0)
      /* Translators: "It" is a move. %1$s is a number of tiles, such as "3 blue tiles". */
      return g_strdup_printf (ngettext ("It drops %1$s, and the floor costs %2$d point more.",
                                        "It drops %1$s, and the floor costs %2$d points more.",
                                        words->size),
                              words->tiles, words->size);
    return g_strdup_printf (
      /* Translators: "It" is a move. %1$s is a number of tiles, such as "3 blue tiles". */
      ngettext ("It leads to dropping %1$s later, and the floor costs %2$d point more.",
                "It leads to dropping %1$s later, and the floor costs %2$d points more.",
                words->size),
      words->tiles, words->size);
  case AJUL_CAUSE_ROW_MISSED:
    /* Translators: "It" is a move. */
    return g_strdup_printf (ngettext ("It misses a full row, and its bonus of %d point.",
                                      "It misses a full row, and its bonus of %d points.",
                                      self->points),
                            self->points);
  case AJUL_CAUSE_COLUMN_MISSED:
    /* Translators: "It" is a move. */
    return g_strdup_printf (ngettext ("It misses a full column, and its bonus of %d point.",
                                      "It misses a full column, and its bonus of %d points.",
                                      self->points),
                            self->points);
  case AJUL_CAUSE_COLOUR_MISSED:
    return g_strdup_printf (
      /* Translators: "It" is a move. */
      ngettext ("It misses all five tiles of a colour, and their bonus of %d point.",
                "It misses all five tiles of a colour, and their bonus of %d points.",
                self->points),
      self->points);
  case AJUL_CAUSE_RIVAL_FILLS:
    return blame_fill (self, words);
  case AJUL_CAUSE_RIVAL_SPARED:
    if (words->name == NULL)
      return g_strdup_printf (
        /* Translators: "It" is a move. %1$s is a number of tiles, such as "3 blue tiles". */
        ngettext ("It spares you dropping %1$s, and %2$d point on the floor.",
                  "It spares you dropping %1$s, and %2$d points on the floor.", self->points),
        words->tiles, self->points);
    /* Translators: "It" is a move. %1$s is a player, and %2$s a number of tiles, such as "3 blue
     * tiles". */
    return g_strdup_printf (ngettext ("It spares %1$s dropping %2$s, and %3$d point on the floor.",
                                      "It spares %1$s dropping %2$s, and %3$d points on the floor.",
                                      self->points),
                            words->name, words->tiles, self->points);
  case AJUL_CAUSE_RIVAL_GAINS:
    if (words->name == NULL)
      /* Translators: "It" is a move. */
      return g_strdup_printf (ngettext ("It lets you gain %d point more in this round.",
                                        "It lets you gain %d points more in this round.",
                                        self->points),
                              self->points);
    /* Translators: "It" is a move. %1$s is a player. */
    return g_strdup_printf (ngettext ("It lets %1$s gain %2$d point more in this round.",
                                      "It lets %1$s gain %2$d points more in this round.",
                                      self->points),
                            words->name, self->points);
  default:
    return NULL;
  }
}

static char *
blame_later (const AjulCause *self, const Words *words)
{
  switch (self->kind) {
  case AJUL_CAUSE_GAME_ENDS:
    return g_strdup_printf (
      /* Translators: "It" is a move. */
      _("It lets the game end with this round, when playing on is worth %.1f points more."),
         self->size);
  case AJUL_CAUSE_GAME_GOES_ON:
    /* Translators: "It" is a move. */
    return g_strdup_printf (_("It lets the game go on, when ending it is worth %.1f points more."),
                               self->size);
  case AJUL_CAUSE_COLUMN_BEHIND:
    return g_strdup_printf (
      _("The better move brings column %1$d to %2$d of its 5 tiles, towards a bonus."),
         words->number, self->count);
  case AJUL_CAUSE_COLOUR_BEHIND:
    /* Translators: %s is a number of tiles, such as "3 blue tiles". */
    return g_strdup_printf (_("The better move brings the wall to %s, towards a bonus."),
                               words->tiles);
  case AJUL_CAUSE_RIVAL_COLUMN:
    if (words->name == NULL)
      return g_strdup_printf (_("You get column %1$d to %2$d of its 5 tiles, towards a bonus."),
                                 words->number, self->count);
    /* Translators: %1$s is a player. */
    return g_strdup_printf (_("%1$s gets column %2$d to %3$d of its 5 tiles, towards a bonus."),
                               words->name, words->number, self->count);
  case AJUL_CAUSE_LINE_BLOCKED:
    return g_strdup_printf (
      ngettext ("Line %1$d is still blocked by %2$d tile when the next round begins.",
                "Line %1$d is still blocked by %2$d tiles when the next round begins.",
                self->count),
      words->number, self->count);
  case AJUL_CAUSE_START_MISSED:
    return g_strdup_printf (
      ngettext ("The better move has %1$d tile waiting on line %2$d for the next round.",
                "The better move has %1$d tiles waiting on line %2$d for the next round.",
                self->count),
      self->count, words->number);
  case AJUL_CAUSE_RIVAL_START:
    if (words->name == NULL)
      return g_strdup_printf (ngettext ("You begin the next round with %1$d tile on line %2$d.",
                                        "You begin the next round with %1$d tiles on line %2$d.",
                                        self->count),
                              self->count, words->number);
    /* Translators: %1$s is a player. */
    return g_strdup_printf (ngettext ("%1$s begins the next round with %2$d tile on line %3$d.",
                                      "%1$s begins the next round with %2$d tiles on line %3$d.",
                                      self->count),
                            words->name, self->count, words->number);
  case AJUL_CAUSE_MARKER:
    /* Translators: "It" is a move. */
    return g_strdup (_("It gives up the first move of the next round."));
  default:
    return NULL;
  }
}

static char *
praise_part (const AjulCause *self, const Words *words)
{
  switch (self->part) {
  case AJUL_PART_WALL:
    /* Translators: "It" is a move. */
    return g_strdup_printf (ngettext ("It leads to %d point more on the wall in this round.",
                                      "It leads to %d points more on the wall in this round.",
                                      words->size),
                            words->size);
  case AJUL_PART_FLOOR:
    return g_strdup_printf (
      /* Translators: "It" is a move. */
      ngettext ("It saves %d point on the floor.", "It saves %d points on the floor.", words->size),
      words->size);
  case AJUL_PART_LATER:
    if (self->offset > 0)
      return g_strdup_printf (
        /* Translators: "It" is a move. */
        ngettext ("It gives up %1$d point in this round, for %2$.1f in later ones.",
                  "It gives up %1$d points in this round, for %2$.1f in later ones.", self->offset),
        self->offset, self->size);
    /* Translators: "It" is a move. */
    return g_strdup_printf (_("It is worth %.1f points more in later rounds."), self->size);
  default:
    /* Translators: "It" is a move. */
    return g_strdup_printf (_("It gains %.1f points over all the ways to play on."), self->size);
  }
}

static char *
praise_this_round (const AjulCause *self, const Words *words)
{
  switch (self->kind) {
  case AJUL_CAUSE_LINE_MISSED:
  case AJUL_CAUSE_LINE_TAKEN:
    /* Translators: "It" is a move. */
    return g_strdup_printf (ngettext ("It gets line %1$d filled in this round, for %2$d point.",
                                      "It gets line %1$d filled in this round, for %2$d points.",
                                      self->points),
                            words->number, self->points);
  case AJUL_CAUSE_ROW_MISSED:
    return g_strdup_printf (
      /* Translators: "It" is a move. */
      ngettext ("It leads to a full row in this round, for a bonus of %d point.",
                "It leads to a full row in this round, for a bonus of %d points.", self->points),
      self->points);
  case AJUL_CAUSE_COLUMN_MISSED:
    return g_strdup_printf (
      /* Translators: "It" is a move. */
      ngettext ("It leads to a full column in this round, for a bonus of %d point.",
                "It leads to a full column in this round, for a bonus of %d points.", self->points),
      self->points);
  case AJUL_CAUSE_COLOUR_MISSED:
    return g_strdup_printf (
      /* Translators: "It" is a move. */
      ngettext ("It leads to all five tiles of a colour in this round, for a bonus of %d point.",
                "It leads to all five tiles of a colour in this round, for a bonus of %d points.",
                self->points),
      self->points);
  case AJUL_CAUSE_RIVAL_FILLS:
    if (words->name == NULL)
      /* Translators: "It" is a move. */
      return g_strdup_printf (ngettext ("It keeps you from filling line %1$d for %2$d point.",
                                        "It keeps you from filling line %1$d for %2$d points.",
                                        self->points),
                              words->number, self->points);
    /* Translators: "It" is a move. %1$s is a player. */
    return g_strdup_printf (ngettext ("It keeps %1$s from filling line %2$d for %3$d point.",
                                      "It keeps %1$s from filling line %2$d for %3$d points.",
                                      self->points),
                            words->name, words->number, self->points);
  case AJUL_CAUSE_RIVAL_SPARED:
    if (words->name == NULL)
      return g_strdup_printf (
        /* Translators: "It" is a move. %1$s is a number of tiles, such as "3 blue tiles". */
        ngettext ("It leaves you to drop %1$s, and to lose %2$d point more on the floor.",
                  "It leaves you to drop %1$s, and to lose %2$d points more on the floor.",
                  self->points),
        words->tiles, self->points);
    return g_strdup_printf (
      /* Translators: "It" is a move. %1$s is a player, and %2$s a number of tiles, such as "3 blue
       * tiles". */
      ngettext ("It leaves %1$s to drop %2$s, and to lose %3$d point more on the floor.",
                "It leaves %1$s to drop %2$s, and to lose %3$d points more on the floor.",
                self->points),
      words->name, words->tiles, self->points);
  case AJUL_CAUSE_RIVAL_GAINS:
    if (words->name == NULL)
      /* Translators: "It" is a move. */
      return g_strdup_printf (ngettext ("It holds you to %d point less in this round.",
                                        "It holds you to %d points less in this round.",
                                        self->points),
                              self->points);
    /* Translators: "It" is a move. %1$s is a player. */
    return g_strdup_printf (ngettext ("It holds %1$s to %2$d point less in this round.",
                                      "It holds %1$s to %2$d points less in this round.",
                                      self->points),
                            words->name, self->points);
  default:
    return NULL;
  }
}

static char *
praise_later (const AjulCause *self, const Words *words)
{
  switch (self->kind) {
  case AJUL_CAUSE_GAME_ENDS:
    return g_strdup_printf (
      /* Translators: "It" is a move. */
      _("It keeps the game going, which is worth %.1f points more than its end."), self->size);
  case AJUL_CAUSE_GAME_GOES_ON:
    /* Translators: "It" is a move. */
    return g_strdup_printf (_("It gets the game ended with this round, which is worth %.1f points more than playing on."),
      self->size);
  case AJUL_CAUSE_COLUMN_BEHIND:
    return g_strdup_printf (_("Column %1$d gets to %2$d of its 5 tiles, towards a bonus."),
                               words->number, self->count);
  case AJUL_CAUSE_COLOUR_BEHIND:
    /* Translators: %s is a number of tiles, such as "3 blue tiles". */
    return g_strdup_printf (_("The wall gets to %s, towards a bonus."), words->tiles);
  case AJUL_CAUSE_RIVAL_COLUMN:
    if (words->name == NULL)
      return g_strdup_printf (_("You do not get column %1$d to %2$d of its 5 tiles."),
                                 words->number, self->count);
    /* Translators: %1$s is a player. */
    return g_strdup_printf (_("%1$s does not get column %2$d to %3$d of its 5 tiles."),
                               words->name, words->number, self->count);
  case AJUL_CAUSE_LINE_BLOCKED:
    return g_strdup_printf (_("Line %d is free when the next round begins."), words->number);
  case AJUL_CAUSE_START_MISSED:
    return g_strdup_printf (ngettext ("Line %1$d has %2$d tile waiting for the next round.",
                                      "Line %1$d has %2$d tiles waiting for the next round.",
                                      self->count),
                            words->number, self->count);
  case AJUL_CAUSE_RIVAL_START:
    if (words->name == NULL)
      return g_strdup_printf (_("You get less of a start on line %d for the next round."),
                                 words->number);
    /* Translators: %1$s is a player. */
    return g_strdup_printf (_("%1$s gets less of a start on line %2$d for the next round."),
                               words->name, words->number);
  case AJUL_CAUSE_MARKER:
    /* Translators: "It" is a move. */
    return g_strdup (_("It gets the first move of the next round."));
  default:
    return NULL;
  }
}

typedef char *(*Teller) (const AjulCause *self, const Words *words);

static char *
tell (const AjulCause *self, const AjulRecord *record, Teller part, Teller now, Teller later)
{
  g_auto (Words) words = words_of (self, record);
  gboolean decides_end =
    self->kind == AJUL_CAUSE_GAME_ENDS || self->kind == AJUL_CAUSE_GAME_GOES_ON;
  GString *text = g_string_new (NULL);
  char *event = now (self, &words);

  if (self->part == AJUL_PART_LATER ? !decides_end : event == NULL)
    ajul_text_append (text, " ", part (self, &words));
  ajul_text_append (text, " ", event);
  ajul_text_append (text, " ", later (self, &words));

  if (self->bonus > 0)
    ajul_text_append (
      text, " ",
      /* Translators: follows a sentence on a line that another player fills, or is kept from
       * filling.
       */
      g_strdup_printf (ngettext ("A bonus of %d point is at stake too.",
                                 "A bonus of %d points is at stake too.", self->bonus),
                       self->bonus));

  return g_string_free (text, FALSE);
}

char *
ajul_cause_blame (const AjulCause *self, const AjulRecord *record)
{
  return tell (self, record, blame_part, blame_this_round, blame_later);
}

char *
ajul_cause_praise (const AjulCause *self, const AjulRecord *record)
{
  return tell (self, record, praise_part, praise_this_round, praise_later);
}
