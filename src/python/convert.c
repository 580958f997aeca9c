/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Between Python's objects and the values of the rules. */

#include "python/core.h"

#include "python/encoding.h"
#include "rules/notation.h"

/* libajul words these for players, in their language. Here a programmer needs the place. */
static const char *const position_faults[] = {
  [RULES_POSITION_FIELD_COUNT] = "it needs 7 fields and 2 to 4 boards",
  [RULES_POSITION_BAD_WALL_NAME] = "unknown rule set",
  [RULES_POSITION_BAD_ROUND] = "bad round",
  [RULES_POSITION_BAD_FIRST] = "bad first seat",
  [RULES_POSITION_BAD_SEAT] = "bad seat to move",
  [RULES_POSITION_BAD_SOURCES] = "bad sources",
  [RULES_POSITION_BAD_DISC] = "unknown disc",
  [RULES_POSITION_BAD_BAG] = "bad bag",
  [RULES_POSITION_BAD_LID] = "bad lid",
  [RULES_POSITION_BAD_BOARD] = "a board is not score:lines:wall:floor",
  [RULES_POSITION_BAD_SCORE] = "bad score",
  [RULES_POSITION_BAD_LINE] = "a pattern line is mixed or too long",
  [RULES_POSITION_BAD_WALL] = "a wall is not 5 rows of 5",
  [RULES_POSITION_BAD_FLOOR] = "bad floor",
  [RULES_POSITION_BAD_SHIELD] = "bad shield",
  [RULES_POSITION_STRAY_DISCS] = "there can be no discs",
  [RULES_POSITION_DISC_COUNT] = "it needs a different disc for each seat",
  [RULES_POSITION_SHIELD_COUNT] = "the shield and its factory disagree",
  [RULES_POSITION_NOTHING_TO_PASS] = "the passing factory is empty",
  [RULES_POSITION_FACTORY_OVERFULL] = "a factory has too many tiles",
  [RULES_POSITION_WRONG_PLACE] = "a wall tile is on another colour's place",
  [RULES_POSITION_TWICE_IN_ROW] = "a colour is twice in a row",
  [RULES_POSITION_TWICE_IN_COLUMN] = "a colour is twice in a column",
  [RULES_POSITION_LINE_ON_WALL] = "a pattern line has a colour of its wall row",
  [RULES_POSITION_TILE_COUNT] = "it needs 20 tiles of each colour",
  [RULES_POSITION_MARKER_COUNT] = "it needs exactly one marker",
  [RULES_POSITION_UNSCORED] = "the sources are empty, but the round is not scored",
  [RULES_POSITION_WRONG_SEAT] = "another seat must be to move",
  [RULES_POSITION_SHOULD_BE_OVER] = "the game has ended, but a seat is to move",
  [RULES_POSITION_NOT_OVER] = "the game has not ended, but no seat is to move",
};

int
convert_action (PyObject *object, void *move)
{
  /* With no exception named, a huge number is clipped. */
  Py_ssize_t action = PyNumber_AsSsize_t (object, NULL);

  if (action == -1 && PyErr_Occurred ())
    return 0;

  *(RulesMove *) move = action_to_move (action);
  if (*(RulesMove *) move != RULES_NO_MOVE)
    return 1;

  PyErr_Format (PyExc_ValueError, "an action is from 0 to %d, not %S", N_ACTIONS - 1, object);

  return 0;
}

int
convert_position (PyObject *text, void *position)
{
  Py_ssize_t length;
  const char *bytes = PyUnicode_AsUTF8AndSize (text, &length);

  if (bytes == NULL)
    return 0;

  RulesPositionFault fault = rules_position_read (bytes, (size_t) length, position).fault;

  if (fault == RULES_POSITION_VALID)
    return 1;

  PyErr_Format (PyExc_ValueError, "not a position (%s): %.600R",
                fault < sizeof position_faults / sizeof *position_faults && position_faults[fault]
                  ? position_faults[fault]
                  : "it breaks the rules",
                text);

  return 0;
}

int
convert_seed (PyObject *object, void *seed)
{
  *(uint64_t *) seed = PyLong_AsUnsignedLongLong (object);

  return !PyErr_Occurred ();
}

PyObject *
position_to_text (const RulesPosition *position)
{
  char text[RULES_POSITION_TEXT_SIZE];

  return PyUnicode_FromString (rules_position_write (position, text));
}
