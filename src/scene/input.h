/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "scene/store.h"

/* Every way to move is a series of events for scene_handle(). */

typedef enum {
  SCENE_EVENT_PRESS,    /* point */
  SCENE_EVENT_MOTION,   /* point, pressed or not */
  SCENE_EVENT_RELEASE,  /* point */
  SCENE_EVENT_CANCEL,   /* Escape, or a lost grab */
  SCENE_EVENT_AIM,      /* place: the keyboard moved there, or the pointer left for SCENE_NOWHERE */
  SCENE_EVENT_ACTIVATE, /* place: Enter */
  SCENE_EVENT_TYPE,     /* character: one of a move's notation */
} SceneEventKind;

typedef struct {
  SceneEventKind kind;
  ScenePoint point;
  ScenePlace place;
  char character;
} SceneEvent;

typedef enum {
  SCENE_OUTCOME_NONE,
  SCENE_OUTCOME_SELECTION, /* it changed: a source was typed, tiles were picked or put back */
  SCENE_OUTCOME_CONFIRM,   /* `move` waits for the same destination once more */
  SCENE_OUTCOME_LOOK,      /* a small board was enlarged, or put back */
  SCENE_OUTCOME_DISC,      /* that of `factory` is asked about */
  SCENE_OUTCOME_MOVE,      /* `move` is to be played */

  /* Refusals, which change nothing. */
  SCENE_OUTCOME_NOT_NOW,        /* nobody here may move */
  SCENE_OUTCOME_ILLEGAL,        /* the rules forbid `move` */
  SCENE_OUTCOME_RESTRICTED,     /* the move is legal, but not among those allowed */
  SCENE_OUTCOME_MARKER,         /* it cannot be picked by itself */
  SCENE_OUTCOME_NO_SOURCE,      /* a colour was typed first */
  SCENE_OUTCOME_NO_TILES,       /* a destination was chosen first */
  SCENE_OUTCOME_OTHER_BOARD,    /* it is that of `seat` */
  SCENE_OUTCOME_NO_DESTINATION, /* the tiles were let go somewhere else */
} SceneOutcomeKind;

typedef struct {
  SceneOutcomeKind kind;
  RulesMove move;
  int seat;
  int factory;
} SceneOutcome;

SceneOutcome scene_handle (Scene *scene, const SceneEvent *event);

/* Lets a person move for @seat, or nobody for RULES_NO_SEAT. Any change drops the selection. */
void scene_offer (Scene *scene, int seat);

/* If @is_restricted, allows only @move, or none for RULES_NO_MOVE. */
void scene_restrict (Scene *scene, bool is_restricted, RulesMove move);

/* The move that choosing @place would make now, or RULES_NO_MOVE. */
RulesMove scene_get_move_to (const Scene *scene, ScenePlace place);

/* Whether @place holds tiles that can be picked now. */
bool scene_can_pick (const Scene *scene, ScenePlace place);

/* The placement on the wall that has no alternative, or RULES_NO_MOVE. */
RulesMove scene_get_forced_move (const Scene *scene);

static inline bool
scene_has_picked (const Scene *scene)
{
  return scene->selection.colour != RULES_NO_TILE;
}

/* Whether a person is to choose a column of the wall. */
static inline bool
scene_is_tiling (const Scene *scene)
{
  return scene->input_seat != RULES_NO_SEAT && scene->position.phase == RULES_PHASE_TILING;
}

/* Whether a person is to send colours to the neighbours of a factory. */
static inline bool
scene_is_passing (const Scene *scene)
{
  return scene->input_seat != RULES_NO_SEAT && scene->position.phase == RULES_PHASE_PASS;
}
