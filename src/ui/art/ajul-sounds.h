/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/ajul-playback.h"

G_BEGIN_DECLS

/* In rising order of importance. */
typedef enum {
  AJUL_SOUND_NONE = -1,
  AJUL_SOUND_DEAL,
  AJUL_SOUND_TAKE,
  AJUL_SOUND_WALL,
  AJUL_SOUND_FLOOR,
  AJUL_SOUND_BONUS,
  AJUL_SOUND_REFUSAL,
  AJUL_SOUND_YOUR_TURN,
  AJUL_SOUND_HURRY,
  AJUL_SOUND_GAME_END,
  AJUL_N_SOUNDS,
} AjulSound;

AjulSound ajul_sound_for_pack (const AjulPack *pack);

#define AJUL_TYPE_SOUNDS (ajul_sounds_get_type ())

/* Plays the game's sounds. It loads nothing before the first one, and where sound cannot be played
 * it is silent.
 *
 * Properties:
 *   enabled (gboolean)  TRUE at first
 *   sink (char *)       construct-only: where the sound goes, in the syntax of gst-launch
 */
G_DECLARE_FINAL_TYPE (AjulSounds, ajul_sounds, AJUL, SOUNDS, GObject)

AjulSounds *ajul_sounds_new (void);

/* Of sounds asked for in one burst, as when an animation is skipped, only the chief one is heard.
 */
void ajul_sounds_play (AjulSounds *self, AjulSound sound);

/* Plays what goes with @pack, if anything. It fits AjulPlayback::pack, connected swapped. */
void ajul_sounds_play_pack (AjulSounds *self, const AjulPack *pack);

G_END_DECLS
