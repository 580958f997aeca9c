/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "scene/input.h"
#include "ui/table/ajul-stage.h"

G_BEGIN_DECLS

/* What the table says, translated, as plain text. */

/* The accessible name of a place: what it is, then what it holds. */
char *ajul_name_place (const AjulStage *stage, ScenePlace place);

/* "Thinking"; NULL for a seat that waits. */
const char *ajul_name_state (AjulShownState state);

/* What choosing a place would do, or why it cannot be chosen. NULL if there is nothing to say. */
char *ajul_describe_place (const AjulStage *stage, ScenePlace place);

/* What a person is to do next, in the middle of a move. NULL at any other time. */
char *ajul_describe_next_step (const AjulStage *stage);

/* Why input was refused. SCENE_OUTCOME_NOT_NOW is taken to mean that it is another's turn. */
char *ajul_describe_refusal (const AjulStage *stage, SceneOutcome outcome);

G_END_DECLS
