/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/ajul-snapshot.h"

G_BEGIN_DECLS

typedef struct _AjulRuntime AjulRuntime;

typedef enum {
  /* To every actor: the game stands at `snapshot`. An actor that joins gets one at once. */
  AJUL_MESSAGE_SNAPSHOT,
  /* To one seat: decide, and answer with `ticket`. */
  AJUL_MESSAGE_TURN,
  /* The turn is withdrawn: stop thinking. An answer to it would be dropped. */
  AJUL_MESSAGE_CANCEL,
  /* The actor is no longer at the runtime, and gets nothing more: stop everything. */
  AJUL_MESSAGE_LEAVE,
  /* To the host of a guest's runtime: a seat here wants `event`. */
  AJUL_MESSAGE_REQUEST,
} AjulMessageKind;

typedef struct {
  AjulMessageKind kind;
  const AjulSnapshot *snapshot;
  guint ticket; /* names the turn, and is never 0 */
  AjulEvent event;
} AjulMessage;

/* What becomes of a game that is stuck, as far as it rests with one seat. The highest counts. */
typedef enum {
  AJUL_ENDING_AT_ONCE, /* a computer */
  AJUL_ENDING_ON_REQUEST,
  AJUL_ENDING_NEVER, /* a guest of the first release, who could not be told */
} AjulEnding;

#define AJUL_TYPE_ACTOR (ajul_actor_get_type ())

/* Whatever takes part in a runtime: a seat, a spectator, or a guest's host. */
G_DECLARE_DERIVABLE_TYPE (AjulActor, ajul_actor, AJUL, ACTOR, GObject)

struct _AjulActorClass {
  GObjectClass parent_class;

  /* Called on the runtime's main context; must not block. Keep no strong reference to @runtime: it
   * is valid until AJUL_MESSAGE_LEAVE, which always comes, at the latest when the runtime is
   * disposed.
   */
  void (*receive) (AjulActor *self, AjulRuntime *runtime, const AjulMessage *message);

  /* For a seat; by default, that of a computer. */
  AjulEnding (*get_ending) (AjulActor *self);
};

G_END_DECLS
