/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Games: many games of one format, which step together without the GIL. */

#include "python/core.h"

#include "python/encoding.h"
#include "python/referee.h"
#include "rules/legal.h"
#include "rules/notation.h"
#include "rules/play.h"

/* One step of so many four-seat games returns 3 GB. */
enum { MAX_GAMES = 1 << 20 };

/* The arrays of a step, in the order of ajul.Batch. */
enum { OBSERVATIONS, MASKS, REWARDS, DONES, PLAYERS, SCORES, N_ARRAYS };

typedef struct {
  RulesPosition position; /* always has moves */
  uint64_t seed;          /* also decides the seed of the next game in this place */
} Game;

typedef struct {
  PyObject ob_base;
  RulesPosition start;
  Py_ssize_t n_games;
  PyThread_type_lock lock; /* for the games; nobody waits for the GIL while holding it */
  Game *games;
} Games;

static void
begin_game (const Games *self, Game *game, RulesRandom *random)
{
  game->position = self->start;
  game->seed = rules_random_next (random);
  referee_deal (&game->position, game->seed);
}

static void
begin_next_game (const Games *self, Game *game)
{
  begin_game (self, game, &(RulesRandom){ game->seed });
}

static PyThreadState *
enter (Games *self)
{
  PyThreadState *thread = PyEval_SaveThread ();

  PyThread_acquire_lock (self->lock, WAIT_LOCK);

  return thread;
}

static void
leave (Games *self, PyThreadState *thread)
{
  PyThread_release_lock (self->lock);
  PyEval_RestoreThread (thread);
}

static PyObject *
games_new (PyTypeObject *type, PyObject *args, PyObject *keywords)
{
  RulesPosition model;
  RulesRandom random;
  Py_ssize_t n_games;
  PyObject *count;
  Games *self;

  if (!PyArg_ParseTuple (args, "O&O!O&", convert_position, &model, &PyLong_Type, &count,
                         convert_seed, &random.state))
    return NULL;

  n_games = PyNumber_AsSsize_t (count, NULL);
  if (n_games < 1 || n_games > MAX_GAMES)
    return PyErr_Format (PyExc_ValueError, "n must be from 1 to %d, not %S", MAX_GAMES, count);

  self = (Games *) PyType_GenericAlloc (type, 0);
  if (self == NULL)
    return NULL;

  rules_position_init (&self->start, model.n_seats, model.rule_set, 0);
  self->n_games = n_games;
  self->lock = PyThread_allocate_lock ();
  self->games = PyMem_Calloc ((size_t) n_games, sizeof (Game));
  if (self->lock == NULL || self->games == NULL) {
    Py_DECREF ((PyObject *) self);
    return PyErr_NoMemory ();
  }

  for (Py_ssize_t i = 0; i < n_games; i++)
    begin_game (self, &self->games[i], &random);

  return (PyObject *) self;
}

static void
games_dealloc (PyObject *object)
{
  PyTypeObject *type = Py_TYPE (object);
  Games *self = (Games *) object;

  if (self->lock != NULL)
    PyThread_free_lock (self->lock);
  PyMem_Free (self->games);
  PyObject_Free (self);
  Py_DECREF ((PyObject *) type);
}

/* Returns the first game whose action is illegal, or -1. */
static Py_ssize_t
find_illegal (const Games *self, const int64_t *actions)
{
  for (Py_ssize_t i = 0; i < self->n_games; i++) {
    if (rules_check_move (&self->games[i].position, action_to_move (actions[i]))
        != RULES_MOVE_LEGAL)
      return i;
  }

  return -1;
}

static void
write_outcome (const RulesPosition *position, Py_ssize_t index, void *const *arrays)
{
  float *rewards = (float *) arrays[REWARDS] + index * position->n_seats;
  int32_t *scores = (int32_t *) arrays[SCORES] + index * position->n_seats;

  ((bool *) arrays[DONES])[index] = position->phase == RULES_PHASE_OVER;
  for (int seat = 0; seat < position->n_seats; seat++) {
    rewards[seat] = (float) referee_return (position, seat);
    scores[seat] = position->boards[seat].score;
  }
}

static void
write_turn (const RulesPosition *position, Py_ssize_t index, void *const *arrays)
{
  size_t size = observation_size (position->n_seats);

  observation_write (position, position->seat, (float *) arrays[OBSERVATIONS] + index * size);
  mask_write (position, (bool *) arrays[MASKS] + index * N_ACTIONS);
  ((int64_t *) arrays[PLAYERS])[index] = position->seat;
}

/* @actions are legal, or NULL to play none. */
static void
step_games (Games *self, const int64_t *actions, void *const *arrays)
{
  for (Py_ssize_t i = 0; i < self->n_games; i++) {
    Game *game = &self->games[i];

    if (actions != NULL) {
      rules_play (&game->position, action_to_move (actions[i]));
      referee_deal (&game->position, game->seed);
    }
    write_outcome (&game->position, i, arrays);
    if (game->position.phase == RULES_PHASE_OVER)
      begin_next_game (self, game);
    write_turn (&game->position, i, arrays);
  }
}

/* A tuple of bytearrays, whose memory is yet to be filled through @arrays. */
static PyObject *
new_batch (const Games *self, void *arrays[N_ARRAYS])
{
  const size_t row_sizes[N_ARRAYS] = {
    [OBSERVATIONS] = observation_size (self->start.n_seats) * sizeof (float),
    [MASKS] = N_ACTIONS * sizeof (bool),
    [REWARDS] = self->start.n_seats * sizeof (float),
    [DONES] = sizeof (bool),
    [PLAYERS] = sizeof (int64_t),
    [SCORES] = self->start.n_seats * sizeof (int32_t),
  };
  PyObject *batch = PyTuple_New (N_ARRAYS);

  for (int i = 0; batch != NULL && i < N_ARRAYS; i++) {
    PyObject *bytes = PyByteArray_FromStringAndSize (NULL, self->n_games * row_sizes[i]);

    if (bytes == NULL || PyTuple_SetItem (batch, i, bytes) < 0)
      Py_CLEAR (batch);
    else
      arrays[i] = PyByteArray_AsString (bytes);
  }

  return batch;
}

/* The actions are bytes, so that no thread can change them once they are checked. */
static PyObject *
games_step (PyObject *object, PyObject *args)
{
  Games *self = (Games *) object;
  void *arrays[N_ARRAYS];
  PyObject *bytes = NULL;

  if (!PyArg_ParseTuple (args, "|S", &bytes))
    return NULL;
  if (bytes != NULL && (size_t) PyBytes_Size (bytes) != self->n_games * sizeof (int64_t))
    return PyErr_Format (PyExc_ValueError, "expected %zd actions of 64 bits", self->n_games);

  const int64_t *actions = bytes != NULL ? (const int64_t *) PyBytes_AsString (bytes) : NULL;
  PyObject *batch = new_batch (self, arrays);

  if (batch == NULL)
    return NULL;

  PyThreadState *thread = enter (self);
  Py_ssize_t illegal = actions != NULL ? find_illegal (self, actions) : -1;

  if (illegal < 0)
    step_games (self, actions, arrays);
  leave (self, thread);

  if (illegal < 0)
    return batch;

  Py_DECREF (batch);

  return PyLong_FromSsize_t (illegal);
}

static PyObject *
games_restart (PyObject *object, PyObject *unused)
{
  Games *self = (Games *) object;
  PyThreadState *thread = enter (self);

  for (Py_ssize_t i = 0; i < self->n_games; i++)
    begin_next_game (self, &self->games[i]);
  leave (self, thread);

  return Py_NewRef (Py_None);
}

static Game *
find_game (Games *self, Py_ssize_t index)
{
  if (index >= 0 && index < self->n_games)
    return &self->games[index];

  PyErr_Format (PyExc_IndexError, "a game is from 0 to %zd, not %zd", self->n_games - 1, index);

  return NULL;
}

static PyObject *
games_get (PyObject *object, PyObject *args)
{
  Games *self = (Games *) object;
  Py_ssize_t index;
  Game *game = PyArg_ParseTuple (args, "n", &index) ? find_game (self, index) : NULL;

  if (game == NULL)
    return NULL;

  PyThreadState *thread = enter (self);
  Game copy = *game;

  leave (self, thread);

  return Py_BuildValue ("NK", position_to_text (&copy.position), (unsigned long long) copy.seed);
}

static PyObject *
games_set (PyObject *object, PyObject *args)
{
  Games *self = (Games *) object;
  Game given = { 0 };
  Py_ssize_t index;
  Game *game = PyArg_ParseTuple (args, "nO&O&", &index, convert_position, &given.position,
                                 convert_seed, &given.seed)
                 ? find_game (self, index)
                 : NULL;

  if (game == NULL)
    return NULL;
  if (!rules_position_has_moves (&given.position) || given.position.n_seats != self->start.n_seats
      || given.position.rule_set != self->start.rule_set)
    return PyErr_Format (PyExc_ValueError, "game %zd must be of this format, with a seat to move",
                         index);

  PyThreadState *thread = enter (self);

  *game = given;
  leave (self, thread);

  return Py_NewRef (Py_None);
}

static PyMethodDef methods[] = {
  { "step", games_step, METH_VARARGS },
  { "restart", games_restart, METH_NOARGS },
  { "get", games_get, METH_VARARGS },
  { "set", games_set, METH_VARARGS },
  { NULL },
};

PyType_Spec games_spec = {
  .name = "ajul._core.Games",
  .basicsize = sizeof (Games),
  .flags = Py_TPFLAGS_DEFAULT | Py_TPFLAGS_IMMUTABLETYPE,
  .slots =
    (PyType_Slot[]){
      { Py_tp_new, games_new },
      { Py_tp_dealloc, games_dealloc },
      { Py_tp_methods, methods },
      { 0 },
    },
};
