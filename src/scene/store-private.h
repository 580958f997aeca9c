/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "scene/store.h"

void scene_reset_sprites (Scene *scene);
bool scene_launch_sprites (Scene *scene, const RulesPosition *position);
void scene_update_sprites (Scene *scene);

/* The tiles of the selection follow the pointer from now on. */
void scene_lift_sprites (Scene *scene);

/* Folds the translation of the dragged tiles into their layout position, above @target. */
void scene_drop_sprites (Scene *scene, ScenePlace target);

/* Sends home the tiles that are in @motion: dragged or dropped. */
void scene_return_sprites (Scene *scene, SceneMotion motion);

void scene_update_labels (Scene *scene);
