/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/table/ajul-table-words.h"

#include <glib/gi18n.h>

#include "ajul/ajul-private.h"
#include "base/ajul-text.h"
#include "game/ajul-disc-words.h"
#include "game/ajul-narrator.h"
#include "game/ajul-wall-words.h"
#include "rules/ending.h"
#include "rules/legal.h"
#include "rules/notation.h"
#include "rules/score.h"
#include "scene/preview.h"

/* Takes @item. */
static void
add_item (GString *list, char *item)
{
  /* Translators: This stands between the items of a list. */
  ajul_text_append (list, C_("list separator", ", "), item);
}

/* Takes @sentence, which may be NULL. */
static void
add_sentence (GString *text, char *sentence)
{
  ajul_text_append (text, " ", sentence);
}

static char *
name_source (const RulesPosition *position, int source)
{
  g_autofree char *tiles = ajul_narrate_heap (
    position->sources[source], source == RULES_CENTRE && position->marker == RULES_NO_SEAT);

  if (source == RULES_CENTRE)
    /* Translators: %s is a list of tiles, or "empty". */
    return g_strdup_printf (_("Centre: %s"), tiles);

  if (rules_disc_at (position->discs, source) != RULES_DISC_NONE)
    /* Translators: %2$s is a disc, such as "Shield", and %3$s a list of tiles, or "empty". */
    return g_strdup_printf (_("Factory %1$d (%2$s): %3$s"), source,
                               ajul_disc_label (rules_disc_at (position->discs, source)), tiles);

  /* Translators: %2$s is a list of tiles, or "empty". */
  return g_strdup_printf (_("Factory %1$d: %2$s"), source, tiles);
}

static char *
describe_disc (const RulesPosition *position, int factory)
{
  RulesDisc disc = rules_disc_at (position->discs, factory);
  GString *text;

  if (disc == RULES_DISC_NONE)
    return NULL;

  text = g_string_new (ajul_disc_explain (disc));
  if (rules_magnet_colour (disc) != RULES_NO_TILE || rules_disc_as_dealt (disc) == RULES_DISC_PASS)
    add_sentence (text, g_strdup_printf (_("Its neighbours are factories %1$d and %2$d."),
                                            rules_position_neighbour (position, factory, -1),
                                            rules_position_neighbour (position, factory, 1)));

  return g_string_free (text, FALSE);
}

static char *
name_shield (const RulesBoard *board)
{
  int kind = rules_board_shield_tile (board);
  g_autofree char *tile =
    kind != RULES_NO_TILE ? ajul_narrate_tiles (kind, 1) : ajul_narrate_heap (0, FALSE);

  /* Translators: %s is such as "1 red tile", or "empty". */
  return rules_board_has_shield (board) ? g_strdup_printf (_("Shield: %s"), tile) : NULL;
}

static char *
name_tile (const RulesPosition *position, int source, int kind)
{
  int count;

  if (kind == RULES_NO_TILE)
    return NULL;
  if (kind == RULES_MARKER)
    return g_strdup (ajul_kind_label (kind));

  count = rules_tiles_count (position->sources[source], kind);
  if (source == RULES_CENTRE)
    return g_strdup_printf (
      /* Translators: %1$s is a colour that stands alone, such as "Red". */
      ngettext ("%1$s, %2$d tile in the centre", "%1$s, %2$d tiles in the centre", count),
      ajul_kind_label (kind), count);

  return g_strdup_printf (
    /* Translators: %1$s is a colour that stands alone, such as "Red". */
    ngettext ("%1$s, %2$d tile on factory %3$d", "%1$s, %2$d tiles on factory %3$d", count),
    ajul_kind_label (kind), count, source);
}

static char *
name_heap (const AjulStage *stage, gboolean is_bag)
{
  RulesTiles tiles = is_bag ? stage->scene.position.bag : stage->scene.position.lid;
  int count = rules_tiles_total (tiles);
  g_autofree char *colours = ajul_narrate_heap (tiles, FALSE);
  g_autofree char *total =
    is_bag ? g_strdup_printf (ngettext ("Bag: %d tile", "Bag: %d tiles", count), count)
           : g_strdup_printf (ngettext ("Lid: %d tile", "Lid: %d tiles", count), count);

  if (!stage->show_aids || count == 0)
    return g_steal_pointer (&total);

  /* Translators: A name, then a detail, as in "Bag: 3 tiles (1 blue tile, 2 red tiles)". */
  return g_strdup_printf (C_("name and detail", "%1$s (%2$s)"), total, colours);
}

static char *
name_round (const AjulStage *stage)
{
  RulesEnd end = rules_foresee_end (&stage->scene.position);

  if (stage->show_aids && end == RULES_END_CERTAIN)
    return g_strdup_printf (_("Round %d, the last round"), stage->scene.position.round);
  if (stage->show_aids && end == RULES_END_POSSIBLE)
    return g_strdup_printf (_("Round %d, which may be the last"), stage->scene.position.round);

  return g_strdup_printf (_("Round %d"), stage->scene.position.round);
}

const char *
ajul_name_state (AjulShownState state)
{
  static const char *const names[] = {
    [AJUL_SHOWN_TO_MOVE] = NC_ ("seat state", "To move"),
    [AJUL_SHOWN_THINKING] = NC_ ("seat state", "Thinking"),
    [AJUL_SHOWN_AWAY] = NC_ ("seat state", "Away"),
    [AJUL_SHOWN_STUCK] = NC_ ("seat state", "Stopped"),
    [AJUL_SHOWN_RESIGNED] = NC_ ("seat state", "Resigned"),
    [AJUL_SHOWN_OUT_OF_TIME] = NC_ ("seat state", "Out of time"),
    [AJUL_SHOWN_WINNER] = NC_ ("seat state", "Winner"),
  };

  return names[state] != NULL ? g_dpgettext2 (NULL, "seat state", names[state]) : NULL;
}

static char *
name_score (const AjulStage *stage, int seat)
{
  static const char *const states[] = {
    [AJUL_SHOWN_THINKING] = NC_ ("after a player’s score", "thinking"),
    [AJUL_SHOWN_AWAY] = NC_ ("after a player’s score", "away"),
    [AJUL_SHOWN_STUCK] = NC_ ("after a player’s score", "stopped"),
    [AJUL_SHOWN_RESIGNED] = NC_ ("after a player’s score", "resigned"),
    [AJUL_SHOWN_OUT_OF_TIME] = NC_ ("after a player’s score", "out of time"),
    [AJUL_SHOWN_WINNER] = NC_ ("after a player’s score", "winner"),
  };
  const AjulStageSeat *shown = &stage->seats[seat];
  int score = stage->scene.position.boards[seat].score;
  int projection = ajul_stage_get_projection (stage, seat);
  GString *name = g_string_new (NULL);

  if (shown->is_you)
    add_item (name, g_strdup_printf (
                      /* Translators: Further items may follow, after commas. */
                      ngettext ("Your score: %d point", "Your score: %d points", score), score));
  else
    add_item (
      name,
      g_strdup_printf (
        /* Translators: %1$s is the name of a player. Further items may follow, after commas. */
        ngettext ("Score of %1$s: %2$d point", "Score of %1$s: %2$d points", score), shown->name,
        score));
  if (projection >= 0)
    /* Translators: This follows a score. %d is a number of points. */
    add_item (name, g_strdup_printf (_("%d if the round ended now"), projection));
  if (seat == stage->turn)
    add_item (name, g_strdup (C_("after a player’s score", "to move")));
  if (states[shown->state] != NULL)
    add_item (name, g_strdup (g_dpgettext2 (NULL, "after a player’s score", states[shown->state])));

  return g_string_free (name, FALSE);
}

static char *
name_clock (const AjulStageSeat *seat)
{
  g_autofree char *left = ajul_text_format_time (seat->time_left);

  if (seat->is_you)
    /* Translators: %s is minutes and seconds, such as "2:05". */
    return g_strdup_printf (_("Your time left: %s"), left);

  /* Translators: a player, then minutes and seconds, such as "2:05". */
  return g_strdup_printf (_("Time left for %1$s: %2$s"), seat->name, left);
}

static char *
name_line (const RulesBoard *board, int line)
{
  int count = rules_board_line_count (board, line);
  g_autofree char *tiles = NULL;

  if (count == 0)
    return g_strdup_printf (_("Line %d: empty"), line + 1);

  tiles = ajul_narrate_tiles (rules_board_line_colour (board, line), count);
  if (count > line)
    /* Translators: %2$s is such as "3 red tiles". */
    return g_strdup_printf (_("Line %1$d: %2$s, full"), line + 1, tiles);

  /* Translators: %2$s is such as "3 red tiles". */
  return g_strdup_printf (ngettext ("Line %1$d: %2$s, room for %3$d more",
                                    "Line %1$d: %2$s, room for %3$d more", line + 1 - count),
                          line + 1, tiles, line + 1 - count);
}

static char *
name_floor (RulesSet rule_set, const RulesBoard *board)
{
  int count = rules_board_floor_count (board);
  int cost = rules_floor_cost (rule_set, count);
  gboolean has_marker = FALSE;
  RulesTiles tiles = 0;
  g_autofree char *list = NULL;

  if (count == 0)
    return g_strdup (_("Floor: empty"));

  for (int i = 0; i < count; i++) {
    if (rules_board_floor_tile (board, i) == RULES_MARKER)
      has_marker = TRUE;
    else
      tiles += rules_tiles_of (rules_board_floor_tile (board, i), 1);
  }
  list = ajul_narrate_heap (tiles, has_marker);

  return g_strdup_printf (
    /* Translators: %1$s is a list of tiles. */
    ngettext ("Floor: %1$s; it costs %2$d point", "Floor: %1$s; it costs %2$d points", cost), list,
    cost);
}

/* Takes @name, which a floor has. */
static char *
add_shield (const RulesBoard *board, char *name)
{
  g_autofree char *shield = name_shield (board);
  g_autofree char *plain = name;

  return shield != NULL ? g_strdup_printf (C_("name and detail", "%1$s (%2$s)"), plain, shield)
                        : g_steal_pointer (&plain);
}

/* A sentence for a free place that is printed on a wall where the seat chooses; otherwise NULL. */
static char *
describe_print (const RulesPosition *position, int seat, int row, int column)
{
  const RulesBoard *board = &position->boards[seat];
  int colour = rules_printed_colour (position->rule_set, row, column);

  if (!rules_chooses_column (position->rule_set) || colour == RULES_NO_TILE
      || board->wall & rules_cell_bit (row, column))
    return NULL;
  if (rules_spoilt_places (position->rule_set, board) & rules_cell_bit (row, column))
    return g_strdup_printf (_("The printed place in column %d is spoilt."), column + 1);
  if (rules_place_doubles (position->rule_set, row, column))
    /* Translators: %2$s is a colour that stands alone, such as "Red". */
    return g_strdup_printf (_("Printed in column %1$d, for double points: %2$s."), column + 1,
                               ajul_kind_label (colour));

  /* Translators: %2$s is a colour that stands alone, such as "Red". */
  return g_strdup_printf (_("Printed in column %1$d: %2$s."), column + 1,
                             ajul_kind_label (colour));
}

static char *
describe_wall_row (const RulesPosition *position, int seat, int row)
{
  GString *text = g_string_new (NULL);

  for (int column = 0; column < RULES_WALL_SIZE; column++)
    add_sentence (text, describe_print (position, seat, row, column));

  return g_string_free (text, text->len == 0);
}

static char *
name_wall_row (const RulesBoard *board, int row)
{
  g_autoptr (GString) tiles = g_string_new (NULL);

  for (int column = 0; column < RULES_WALL_SIZE; column++) {
    int colour = rules_board_wall_colour (board, row, column);

    if (colour != RULES_NO_TILE)
      add_item (
        tiles,
        /* Translators: A tile on the wall. %1$s is a colour that stands alone, such as "Red". */
        g_strdup_printf (_("%1$s in column %2$d"), ajul_kind_label (colour), column + 1));
  }

  if (tiles->len == 0)
    return g_strdup_printf (_("Wall row %d: empty"), row + 1);

  /* Translators: %2$s is a list such as "Red in column 1, Blue in column 4". */
  return g_strdup_printf (_("Wall row %1$d: %2$s"), row + 1, tiles->str);
}

static char *
name_cell (const Scene *scene, ScenePlace place, SceneAddress cell)
{
  int colour = scene->arrangement.kinds[place];

  if (scene->accepts[place] != 0
      && rules_printed_colour (scene->position.rule_set, cell.row, cell.index) != RULES_NO_TILE)
    return g_strdup_printf (_("Column %1$d of row %2$d, the printed place"), cell.index + 1,
                               cell.row + 1);
  if (scene->accepts[place] != 0)
    return g_strdup_printf (_("Column %1$d of row %2$d"), cell.index + 1, cell.row + 1);
  if (colour == RULES_NO_TILE)
    return g_strdup_printf (_("Row %1$d, column %2$d: empty"), cell.row + 1, cell.index + 1);

  /* Translators: %3$s is a colour that stands alone, such as "Red". */
  return g_strdup_printf (_("Row %1$d, column %2$d: %3$s"), cell.row + 1, cell.index + 1,
                             ajul_kind_label (colour));
}

/* Takes @name. Arrow keys cross from board to board, so the parts of others say whose they are. */
static char *
add_owner (const AjulStage *stage, int seat, char *name)
{
  g_autofree char *plain = name;

  if (seat == stage->main_seat)
    return g_steal_pointer (&plain);

  return g_strdup_printf (C_("name and detail", "%1$s (%2$s)"), plain, stage->seats[seat].name);
}

char *
ajul_name_place (const AjulStage *stage, ScenePlace place)
{
  const RulesPosition *position = &stage->scene.position;
  SceneAddress address = scene_place_address (place);
  int seat = address.owner;
  RulesDisc disc = rules_disc_at (position->discs, address.owner);

  switch (address.area) {
  case SCENE_AREA_SOURCES:
    return g_strdup (_("Tiles to take"));
  case SCENE_AREA_SOURCE:
    return name_source (position, address.owner);
  case SCENE_AREA_DISC:
    return disc != RULES_DISC_NONE ? g_strdup (ajul_disc_label (disc)) : NULL;
  case SCENE_AREA_SHIELD:
    return name_shield (&position->boards[seat]);
  case SCENE_AREA_ON_SOURCE:
    return name_tile (position, address.owner, stage->scene.arrangement.kinds[place]);
  case SCENE_AREA_BAG:
  case SCENE_AREA_LID:
    return name_heap (stage, address.area == SCENE_AREA_BAG);
  case SCENE_AREA_ROUND:
    return name_round (stage);
  case SCENE_AREA_CLOCK:
    return name_clock (&stage->seats[seat]);
  case SCENE_AREA_BOARD:
    if (stage->seats[seat].is_you)
      return g_strdup (_("Your board"));
    /* Translators: %s is the name of a player. */
    return g_strdup_printf (_("Board of %s"), stage->seats[seat].name);
  case SCENE_AREA_SCORE:
    return name_score (stage, seat);
  case SCENE_AREA_LINE:
    return add_owner (stage, seat, name_line (&position->boards[seat], address.row));
  case SCENE_AREA_FLOOR:
    return add_owner (stage, seat,
                      add_shield (&position->boards[seat],
                                  name_floor (position->rule_set, &position->boards[seat])));
  case SCENE_AREA_WALL_ROW:
    return add_owner (stage, seat, name_wall_row (&position->boards[seat], address.row));
  case SCENE_AREA_ON_WALL:
    return name_cell (&stage->scene, place, address);
  default:
    return NULL;
  }
}

static char *
describe_move (const AjulStage *stage, RulesMove move)
{
  ScenePreview preview = scene_preview (&stage->scene.position, move);
  int n_to_floor = preview.n_to_floor - (preview.takes_marker && !preview.is_caught);
  GString *text = g_string_new (NULL);

  if (preview.n_passed > 0)
    add_sentence (text,
                  g_strdup_printf (ngettext ("%d tile goes to this factory.",
                                             "%d tiles go to this factory.", preview.n_passed),
                                   preview.n_passed));
  if (preview.n_to_line > 0)
    add_sentence (text, g_strdup_printf (ngettext ("%d tile goes to the line.",
                                                   "%d tiles go to the line.", preview.n_to_line),
                                         preview.n_to_line));
  if (n_to_floor > 0)
    add_sentence (text, g_strdup_printf (ngettext ("%d tile goes to the floor.",
                                                   "%d tiles go to the floor.", n_to_floor),
                                         n_to_floor));
  if (preview.is_caught)
    add_sentence (text, g_strdup (preview.takes_marker ? _("The shield catches the marker.")
                                                       : _("The shield catches one tile.")));
  else if (preview.takes_marker)
    add_sentence (text, g_strdup (_("The first-player marker goes to the floor.")));
  if (preview.n_to_lid > 0)
    add_sentence (text, g_strdup_printf (ngettext ("%d tile goes to the lid.",
                                                   "%d tiles go to the lid.", preview.n_to_lid),
                                         preview.n_to_lid));
  if (stage->show_aids && preview.gain > 0)
    add_sentence (
      text, g_strdup_printf (ngettext ("You gain %d point.", "You gain %d points.", preview.gain),
                             preview.gain));
  if (stage->show_aids && preview.loss > 0)
    add_sentence (
      text, g_strdup_printf (ngettext ("You lose %d point.", "You lose %d points.", preview.loss),
                             preview.loss));
  for (guint32 left = stage->show_aids ? preview.spoils : 0; left != 0; left &= left - 1)
    add_sentence (text,
                  g_strdup_printf (_("That spoils the printed place in row %1$d, column %2$d."),
                                      __builtin_ctz (left) / RULES_WALL_SIZE + 1,
                                      __builtin_ctz (left) % RULES_WALL_SIZE + 1));

  return g_string_free (text, FALSE);
}

char *
ajul_describe_place (const AjulStage *stage, ScenePlace place)
{
  const RulesPosition *position = &stage->scene.position;
  SceneAddress address = scene_place_address (place);
  RulesMove move = scene_get_move_to (&stage->scene, place);

  if (move != RULES_NO_MOVE)
    return describe_move (stage, move);

  switch (address.area) {
  case SCENE_AREA_SOURCE:
  case SCENE_AREA_DISC:
    return describe_disc (position, address.owner);
  case SCENE_AREA_SHIELD:
    return g_strdup (_("It holds one tile for the floor, at no cost."));
  case SCENE_AREA_SCORE:
    return ajul_wall_describe_bonuses (position->rule_set);
  case SCENE_AREA_FLOOR:
    return ajul_wall_describe_floor (position->rule_set);
  case SCENE_AREA_WALL_ROW:
    return describe_wall_row (position, address.owner, address.row);
  default:
    return NULL;
  }
}

static char *
describe_confirmation (RulesMove move)
{
  if (rules_move_is_pass (move))
    return g_strdup_printf (_("Choose factory %d again or press Enter to confirm"),
                               rules_move_factory (move));
  if (rules_move_is_placement (move))
    return g_strdup_printf (_("Choose column %d again or press Enter to confirm"),
                               rules_move_column (move) + 1);
  if (rules_move_destination (move) == RULES_FLOOR)
    return g_strdup (_("Choose the floor again or press Enter to confirm"));

  return g_strdup_printf (_("Choose line %d again or press Enter to confirm"),
                             rules_move_destination (move) + 1);
}

static char *
describe_tiling (const Scene *scene)
{
  return g_strdup_printf (_("Choose a column of the wall for the tile of line %d"),
                             rules_tiling_row (&scene->position) + 1);
}

static char *
describe_passing (const Scene *scene)
{
  int from = rules_position_passing (&scene->position);
  int before = rules_position_neighbour (&scene->position, from, -1);
  int after = rules_position_neighbour (&scene->position, from, 1);
  g_autofree char *tiles = NULL;

  if (!scene_has_picked (scene))
    return g_strdup_printf (_("Move each colour of factory %1$d to factory %2$d or %3$d"), from,
                               before, after);

  tiles =
    ajul_narrate_tiles (scene->selection.colour,
                        rules_tiles_count (scene->position.sources[from], scene->selection.colour));

  /* Translators: %1$s is such as "3 red tiles". */
  return g_strdup_printf (_("Picked: %1$s. Choose factory %2$d or %3$d"), tiles, before, after);
}

static gboolean
can_spoil (const RulesPosition *position)
{
  RulesMove moves[RULES_MAX_MOVES];

  for (int i = rules_list_moves (position, moves); i-- > 0;) {
    if (rules_move_spoils (position, moves[i]) != 0)
      return TRUE;
  }

  return FALSE;
}

char *
ajul_describe_next_step (const AjulStage *stage)
{
  const Scene *scene = &stage->scene;
  const SceneSelection *selection = &scene->selection;
  g_autofree char *tiles = NULL;

  if (selection->pending != RULES_NO_MOVE)
    return describe_confirmation (selection->pending);
  if (scene_is_tiling (scene) && stage->show_aids && can_spoil (&scene->position))
    return g_strdup (_("A column with an exclamation mark spoils a printed place"));
  if (scene_is_tiling (scene))
    return describe_tiling (scene);
  if (scene_is_passing (scene))
    return describe_passing (scene);
  if (selection->source == SCENE_NO_SOURCE)
    return NULL;
  if (!scene_has_picked (scene))
    return g_strdup (_("Type the letter of a colour, from A to E"));

  tiles = ajul_narrate_tiles (
    selection->colour,
    rules_tiles_count (scene->position.sources[selection->source], selection->colour));

  /* Translators: %s is such as "3 red tiles". */
  return g_strdup_printf (_("Picked: %s. Choose a line or the floor"), tiles);
}

char *
ajul_describe_refusal (const AjulStage *stage, SceneOutcome outcome)
{
  const Scene *scene = &stage->scene;
  g_autoptr (GError) error = NULL;

  switch (outcome.kind) {
  case SCENE_OUTCOME_NOT_NOW:
    return g_strdup (_("It is not your turn"));
  case SCENE_OUTCOME_ILLEGAL:
    ajul_position_check_move (ajul_position_from_rules (&scene->position), outcome.move, &error);
    return g_strdup (error->message);
  case SCENE_OUTCOME_MARKER:
    return g_strdup (_("The marker comes with the first tiles taken from the centre"));
  case SCENE_OUTCOME_NO_SOURCE:
    return g_strdup (_("First type the number of a factory, or 0 for the centre"));
  case SCENE_OUTCOME_NO_TILES:
    return g_strdup (_("First pick tiles from a factory or the centre"));
  case SCENE_OUTCOME_OTHER_BOARD:
    if (stage->seats[outcome.seat].is_you)
      return g_strdup (_("That is your board"));
    /* Translators: %s is the name of a player. */
    return g_strdup_printf (_("That is the board of %s"), stage->seats[outcome.seat].name);
  case SCENE_OUTCOME_NO_DESTINATION:
    if (scene_is_passing (scene))
      return describe_passing (scene);
    return scene_is_tiling (scene)
             ? describe_tiling (scene)
             : g_strdup (_("Tiles go to one of your five lines, or to your floor"));
  default:
    return g_strdup (_("That move is not allowed here"));
  }
}
