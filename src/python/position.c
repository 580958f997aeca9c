/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Position: an immutable RulesPosition that is always valid. */

#include "python/core.h"

#include <string.h>

#include "python/encoding.h"
#include "python/referee.h"
#include "rules/legal.h"
#include "rules/notation.h"
#include "rules/play.h"
#include "rules/score.h"

typedef struct {
  PyObject ob_base;
  RulesPosition rules;
} Position;

static const RulesPosition *
rules_of (PyObject *self)
{
  return &((Position *) self)->rules;
}

static PyObject *
wrap (PyTypeObject *type, const RulesPosition *position)
{
  Position *self = PyObject_New (Position, type);

  if (self != NULL)
    self->rules = *position;

  return (PyObject *) self;
}

/* Steals @item, which may be NULL. On a failure, @list becomes NULL. */
static void
set_item (PyObject **list, int index, PyObject *item)
{
  if (item == NULL || PyList_SetItem (*list, index, item) < 0)
    Py_CLEAR (*list);
}

static PyObject *
position_read (PyObject *type, PyObject *text)
{
  RulesPosition position;

  return convert_position (text, &position) ? wrap ((PyTypeObject *) type, &position) : NULL;
}

static PyObject *
position_start (PyObject *type, PyObject *args)
{
  char walls[RULES_WALLS_TEXT_SIZE];
  RulesSet rule_set = RULES_DEFAULT_SET;
  RulesPosition position;
  const char *wall, *factories;
  int n_seats;

  if (!PyArg_ParseTuple (args, "iss", &n_seats, &wall, &factories))
    return NULL;
  if (n_seats < RULES_MIN_SEATS || n_seats > RULES_MAX_SEATS)
    return PyErr_Format (PyExc_ValueError, "seats must be from %d to %d, not %d", RULES_MIN_SEATS,
                         RULES_MAX_SEATS, n_seats);
  if (!rules_wall_read (wall, strlen (wall), &rule_set))
    return PyErr_Format (PyExc_ValueError, "wall must be one of '%s', not %.100R",
                         rules_walls_write ("', '", walls), PyTuple_GetItem (args, 1));
  if (!rules_factories_read (factories, strlen (factories), &rule_set))
    return PyErr_Format (PyExc_ValueError, "factories must be 'plain' or 'special', not %.100R",
                         PyTuple_GetItem (args, 2));

  rules_position_init (&position, n_seats, rule_set, 0);

  return wrap ((PyTypeObject *) type, &position);
}

static PyObject *
position_after (PyObject *self, PyObject *action)
{
  RulesPosition position = *rules_of (self);
  char written[RULES_MOVE_TEXT_SIZE];
  char text[RULES_POSITION_TEXT_SIZE];
  RulesMove move;

  if (!convert_action (action, &move))
    return NULL;
  if (rules_check_move (&position, move) != RULES_MOVE_LEGAL)
    return PyErr_Format (PyExc_ValueError, "action %d (%s) is illegal in the %s %s",
                         action_from_move (move), rules_move_write (move, written),
                         position.phase == RULES_PHASE_OVER ? "finished game" : "position",
                         rules_position_write (&position, text));

  rules_play (&position, move);

  return wrap (Py_TYPE (self), &position);
}

static PyObject *
position_dealt (PyObject *self, PyObject *number)
{
  if (rules_of (self)->phase != RULES_PHASE_DEAL)
    return Py_NewRef (self);

  RulesPosition position = *rules_of (self);
  uint64_t seed;

  if (!convert_seed (number, &seed))
    return NULL;

  referee_deal (&position, seed);

  return wrap (Py_TYPE (self), &position);
}

static PyObject *
position_write_deal (PyObject *self, PyObject *number)
{
  int n_factories = rules_position_n_factories (rules_of (self));
  char discs[RULES_DISCS_TEXT_SIZE];
  char tiles[RULES_DEAL_TEXT_SIZE];
  uint64_t seed;

  if (!convert_seed (number, &seed))
    return NULL;
  if (rules_of (self)->phase != RULES_PHASE_DEAL)
    return PyErr_Format (PyExc_ValueError, "no deal is due");

  RulesDeal deal = rules_deal_from_seed (rules_of (self), seed);

  return Py_BuildValue ("ss",
                        deal.discs != 0 ? rules_discs_write (deal.discs, n_factories, discs) : "",
                        rules_deal_write (&deal, n_factories, tiles));
}

static PyObject *
position_legal_actions (PyObject *self, PyObject *unused)
{
  RulesMove moves[RULES_MAX_MOVES];
  int n_moves = rules_list_moves (rules_of (self), moves);
  PyObject *list = PyList_New (n_moves);

  for (int i = 0; list != NULL && i < n_moves; i++)
    set_item (&list, i, PyLong_FromLong (action_from_move (moves[i])));

  return list;
}

static PyObject *
position_observe (PyObject *self, PyObject *args)
{
  const RulesPosition *position = rules_of (self);
  PyObject *bytes;
  int viewer;

  if (!PyArg_ParseTuple (args, "i", &viewer))
    return NULL;
  if (viewer < 0 || viewer >= position->n_seats)
    return PyErr_Format (PyExc_ValueError, "a player is from 0 to %d, not %d",
                         position->n_seats - 1, viewer);

  bytes =
    PyByteArray_FromStringAndSize (NULL, observation_size (position->n_seats) * sizeof (float));
  if (bytes != NULL)
    observation_write (position, viewer, (float *) PyByteArray_AsString (bytes));

  return bytes;
}

static PyObject *
list_by_seat (PyObject *self, PyObject *(*get) (const RulesPosition *position, int seat))
{
  PyObject *list = PyList_New (rules_of (self)->n_seats);

  for (int seat = 0; list != NULL && seat < rules_of (self)->n_seats; seat++)
    set_item (&list, seat, get (rules_of (self), seat));

  return list;
}

static PyObject *
get_score (const RulesPosition *position, int seat)
{
  return PyLong_FromLong (position->boards[seat].score);
}

static PyObject *
get_projected_score (const RulesPosition *position, int seat)
{
  return PyLong_FromLong (rules_project_board (position, seat).score);
}

static PyObject *
get_return (const RulesPosition *position, int seat)
{
  return PyFloat_FromDouble (referee_return (position, seat));
}

static PyObject *
position_scores (PyObject *self, PyObject *unused)
{
  return list_by_seat (self, get_score);
}

static PyObject *
position_projected_scores (PyObject *self, PyObject *unused)
{
  return list_by_seat (self, get_projected_score);
}

static PyObject *
position_returns (PyObject *self, PyObject *unused)
{
  return list_by_seat (self, get_return);
}

static PyObject *
position_printed_wall (PyObject *self, PyObject *unused)
{
  char letters[RULES_N_CELLS];

  for (int cell = 0; cell < RULES_N_CELLS; cell++) {
    int colour = rules_printed_colour (rules_of (self)->rule_set, cell / RULES_WALL_SIZE,
                                       cell % RULES_WALL_SIZE);

    letters[cell] = colour != RULES_NO_TILE ? rules_kind_letter (colour) : '.';
  }

  return PyUnicode_FromStringAndSize (letters, RULES_N_CELLS);
}

static PyObject *
position_get_seat (PyObject *self, void *unused)
{
  return PyLong_FromLong (rules_of (self)->seat);
}

static PyObject *
position_get_seats (PyObject *self, void *unused)
{
  return PyLong_FromLong (rules_of (self)->n_seats);
}

static PyObject *
position_get_wall (PyObject *self, void *unused)
{
  return PyUnicode_FromString (rules_wall_name (rules_of (self)->rule_set));
}

static PyObject *
position_get_factories (PyObject *self, void *unused)
{
  return PyUnicode_FromString (rules_factories_name (rules_of (self)->rule_set));
}

static PyObject *
position_get_is_classic (PyObject *self, void *unused)
{
  return PyBool_FromLong (rules_is_classic (rules_of (self)->rule_set));
}

static PyObject *
position_str (PyObject *self)
{
  return position_to_text (rules_of (self));
}

static PyMethodDef methods[] = {
  { "read", position_read, METH_O | METH_CLASS },
  { "start", position_start, METH_VARARGS | METH_CLASS },
  { "after", position_after, METH_O },
  { "dealt", position_dealt, METH_O },
  { "write_deal", position_write_deal, METH_O },
  { "legal_actions", position_legal_actions, METH_NOARGS },
  { "observe", position_observe, METH_VARARGS },
  { "scores", position_scores, METH_NOARGS },
  { "projected_scores", position_projected_scores, METH_NOARGS },
  { "returns", position_returns, METH_NOARGS },
  { "printed_wall", position_printed_wall, METH_NOARGS },
  { NULL },
};

static PyGetSetDef properties[] = {
  { "seat", position_get_seat },
  { "seats", position_get_seats },
  { "wall", position_get_wall },
  { "factories", position_get_factories },
  { "is_classic", position_get_is_classic },
  { NULL },
};

PyType_Spec position_spec = {
  .name = "ajul._core.Position",
  .basicsize = sizeof (Position),
  .flags = Py_TPFLAGS_DEFAULT | Py_TPFLAGS_DISALLOW_INSTANTIATION | Py_TPFLAGS_IMMUTABLETYPE,
  .slots =
    (PyType_Slot[]){
      { Py_tp_methods, methods },
      { Py_tp_getset, properties },
      { Py_tp_str, position_str },
      { 0 },
    },
};
