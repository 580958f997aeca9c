/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "coach/ajul-tutorial.h"

#include <glib/gi18n.h>

#include "rules/notation.h"

#define EMPTY_BOARD "0:-/-/-/-/-:...../...../...../...../.....:-"

#define FIRST_ROUND                                                                                \
  "coloured 1 1 1 */BCCE/ACCD/BBDD/ADDD/BEEE 18,16,16,14,16 0,0,0,0,0 " EMPTY_BOARD " " EMPTY_BOARD

#define RUNS                                                                                       \
  "coloured 3 2 1 BB/-/-/-/-/- 8,8,8,8,8 7,8,8,8,9 "                                               \
  "7:-/-/-/DDD/CC:..C../EA.../..A../...../.....:- "                                                \
  "9:-/-/-/AAA/EE:.B.../....D/....C/....B/.....:*"

#define BONUSES                                                                                    \
  "coloured 5 2 1 A/-/-/-/-/- 0,0,0,0,0 12,15,16,15,15 "                                           \
  "31:-/-/-/-/-:.BCDE/EA.../D.A../C..A./B...A:- "                                                  \
  "44:-/-/-/-/-:ABCD./EABC./DEAB./.DE../.....:*"

typedef struct {
  const char *position; /* NULL to go on from the page before */
  const char *answer;   /* the other seat's move before this page; may be NULL */
  const char *move;
  AjulSpot spot;
  const char *title;
  const char *text;
  const char *task;
  const char *outcome;
} Page;

static const Page pages[] = {
  {
    .position = FIRST_ROUND,
    .spot = AJUL_SPOT_WALL,
    .title = NC_ ("tutorial title", "Your Wall"),
    .text = N_ (
      "You are tiling a wall. Each round you collect tiles in the five pattern lines beside it, and each line that you fill sends one tile to the wall, where it scores. The highest score wins."),
  },
  {
    .move = "1C3",
    .spot = AJUL_SPOT_CENTRE,
    .title = NC_ ("tutorial title", "Picking Tiles"),
    .text = N_ (
      "The round plates are the factories. On your turn you take all the tiles of one colour from one of them, and put them in one pattern line.\n\nDrag them there, or click them and then the line. You can also type the move: 1C3."),
    .task = N_ ("Move the two red tiles from factory 1 to line 3."),
    .outcome =
      N_ ("The tiles that you left have slid to the centre, where anyone can take them later."),
  },
  {
    .answer = "5E3",
    .move = "2C3",
    .spot = AJUL_SPOT_FLOOR,
    .title = NC_ ("tutorial title", "Overflow"),
    .text = N_ (
      "A line holds only one colour, and line 3 has room for just one more tile. You must still take every tile of the colour that you pick."),
    .task = N_ ("Move the two red tiles from factory 2 to line 3."),
    .outcome = N_ (
      "The line is full, and the spare tile has fallen on your floor. Each tile there costs the points shown at its place."),
  },
  {
    .answer = "4D4",
    .move = "0A2",
    .spot = AJUL_SPOT_FLOOR,
    .title = NC_ ("tutorial title", "The First-Player Marker"),
    .text = N_ (
      "You can take a colour from the centre too. Whoever does so first in a round also gets the first-player marker."),
    .task = N_ ("Move the two blue tiles from the centre to line 2."),
    .outcome =
      N_ ("The marker costs points like any tile on the floor, but you will start the next round."),
  },
  {
    .answer = "3B2",
    .move = "0B4",
    .spot = AJUL_SPOT_LINES,
    .title = NC_ ("tutorial title", "Long Lines"),
    .text = N_ ("You need not fill a line in one turn, or even in one round."),
    .task = N_ ("Move the two yellow tiles from the centre to line 4."),
    .outcome = N_ (
      "They will wait there until you find two more. Meanwhile the line can take no other colour."),
  },
  {
    .answer = "0D5",
    .move = "0E1",
    .spot = AJUL_SPOT_WALL,
    .title = NC_ ("tutorial title", "Tiling the Wall"),
    .text = N_ (
      "When the last tile is taken, the round ends. Each full line then moves one tile to the place of its colour in the wall row beside it, and the rest of that line goes to the lid."),
    .task = N_ ("Move the white tile from the centre to line 1."),
    .outcome = N_ (
      "Three lone tiles scored 1 point each, and your floor cost 2. From now on, a line cannot take a colour that its wall row already has."),
  },
  {
    .position = RUNS,
    .move = "0B2",
    .spot = AJUL_SPOT_WALL,
    .title = NC_ ("tutorial title", "Runs"),
    .text = N_ (
      "Here is a later round. A tile that joins others scores the whole unbroken run that it is part of, across and down. Look at the place for yellow in row 2 of your wall."),
    .task = N_ ("Move the two yellow tiles from the centre to line 2."),
    .outcome = N_ (
      "A run of three across and a run of three down made 6 points with one tile. Keep your tiles together."),
  },
  {
    .position = BONUSES,
    .move = "0A1",
    .spot = AJUL_SPOT_BOARD,
    .title = NC_ ("tutorial title", "The End and Its Bonuses"),
    .text = N_ (
      "The game ends with the round in which someone completes a wall row. Then each full row adds 2 points, each full column 7, and each colour placed five times 10. You are behind, but one tile can do all three."),
    .task = N_ ("Move the blue tile from the centre to line 1."),
    .outcome = N_ ("The tile scored 10 points, and the bonuses added 19 more. You have won!"),
  },
  {
    .title = NC_ ("tutorial title", "Ready to Play"),
    .text = N_ (
      "That is the whole game. If no line can take the tiles that you pick, they all go to your floor, so watch what you leave for others and what they leave for you. Ask for a hint whenever you are unsure."),
  },
};

static RulesMove
read_move (const char *text)
{
  return text != NULL ? rules_move_read (text, strlen (text)) : RULES_NO_MOVE;
}

static const char *
translate (const char *text)
{
  return text != NULL ? gettext (text) : NULL;
}

guint
ajul_tutorial_get_n_lessons (void)
{
  return G_N_ELEMENTS (pages);
}

AjulLesson
ajul_tutorial_get_lesson (guint index)
{
  const Page *page;

  g_return_val_if_fail (index < G_N_ELEMENTS (pages), (AjulLesson){ 0 });

  page = &pages[index];

  return (AjulLesson){
    .title = g_dpgettext2 (NULL, "tutorial title", page->title),
    .text = translate (page->text),
    .move = read_move (page->move),
    .task = translate (page->task),
    .outcome = translate (page->outcome),
    .spot = page->spot,
  };
}

/* @move may be NULL. */
static void
play (AjulRecord *record, const char *move)
{
  AjulEvent event = { AJUL_EVENT_MOVE, record->current->snapshot->position.seat, read_move (move) };

  if (move != NULL)
    record->current = ajul_node_follow (record->current, &event);
}

AjulRecord *
ajul_tutorial_create_record (guint index)
{
  RulesPosition position;
  AjulRecord *record;
  const Page *page;

  g_return_val_if_fail (index < G_N_ELEMENTS (pages), NULL);

  for (page = &pages[index]; page->position == NULL; page--)
    continue;

  if (rules_position_read (page->position, strlen (page->position), &position).fault
      != RULES_POSITION_VALID)
    g_return_val_if_reached (NULL);

  record = ajul_record_new (&position);
  record->has_seed = TRUE;
  /* Translators: the name of the person who takes the tutorial. It is the subject of sentences in
   * the third person, so it must not be "You". */
  record->names[AJUL_TUTORIAL_SEAT] = g_strdup (_("Learner"));
  /* Translators: the name of the opponent in the tutorial. */
  record->names[1 - AJUL_TUTORIAL_SEAT] = g_strdup (_("Tutor"));

  for (; page < &pages[index]; page++) {
    play (record, page[0].move);
    play (record, page[1].answer);
  }

  return record;
}
