/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "scene/input.h"
#include "ui/table/ajul-animator.h"
#include "ui/table/ajul-table-focus.h"

/* Turns the pointer, touch and keys into events of the scene, and their outcomes into moves. */
typedef struct _AjulTableInput AjulTableInput;

/* Prompts and refusals go out as the "message" signal of @view. */
AjulTableInput *ajul_table_input_new (GtkWidget *view,
                                      AjulStage *stage,
                                      AjulPlaces *places,
                                      AjulAnimator *animator,
                                      AjulTableFocus *focus);
void ajul_table_input_free (AjulTableInput *self);

/* Moves go to the cursor of @playback, which is borrowed. Without one, input is ignored. */
void ajul_table_input_set_playback (AjulTableInput *self, AjulPlayback *playback);
void ajul_table_input_handle (AjulTableInput *self, SceneEvent event);
