/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "scene/input.h"
#include "ui/table/ajul-stage.h"
#include "ui/table/ajul-table-view.h"

G_BEGIN_DECLS

struct _AjulTableView {
  GtkWidget parent_instance;

  AjulStage *stage;
  AjulTileSet *tile_set; /* as the property was set */
  double animation_speed;

  /* Places */
  GtkWidget *overlay;
  GtkWidget *places[SCENE_N_PLACES];
  AjulTableExtent extent;
  SceneLayoutRequest request; /* what the stage's goal was computed for */
  SceneLayout *swap_start;    /* while the boards change places, where they come from */
  AdwAnimation *swap_animation;
  gboolean has_layout;
  gboolean bonuses_shown[RULES_MAX_SEATS];

  /* Playback */
  AjulPlayback *player;
  int held_seat; /* of the player's table */
  gboolean is_subscribed;
  gboolean holds_pack; /* the action player waits for pack_animation */
  AdwAnimation *pack_animation;
  AdwAnimation *return_animation;

  /* Input */
  GtkEventController *window_keys;
  ScenePoint pointer;
  GArray *early_events; /* of SceneEvent: they came while an animation was being skipped */
  guint early_source;
  guint reject_source;
  const char *cursor;
  char *prompt;
  char *restriction;

  /* Focus */
  gboolean uses_keyboard;
  gboolean focus_follows; /* the table placed the focus, and may move it when the turn comes */
  ScenePlace resting_at;  /* the place that counts as focused while the view itself is */
  guint wake_source;
};

/* ajul-table-view-places.c */

void ajul_table_view_init_places (AjulTableView *self);
void ajul_table_view_clear_places (AjulTableView *self);

/* Shows @position at once, on new widgets. */
void
ajul_table_view_build (AjulTableView *self, const RulesPosition *position, AjulTableExtent extent);
void ajul_table_view_allocate (AjulTableView *self, int width, int height);
void ajul_table_view_set_main_seat (AjulTableView *self, int seat);

/* After a change of the stage: brings widgets, names, focus and prompt up to date, and redraws. */
void ajul_table_view_refresh (AjulTableView *self);

/* After a change that only moves tiles or marks. */
void ajul_table_view_redraw (AjulTableView *self);

/* Paints everything again, as the style, the scale, the font or the tile set now is. */
void ajul_table_view_restyle (AjulTableView *self);

/* ajul-table-view-playback.c */

void ajul_table_view_init_playback (AjulTableView *self);
void ajul_table_view_attach_player (AjulTableView *self, AjulPlayback *player);
void ajul_table_view_subscribe (AjulTableView *self);
void ajul_table_view_show_bare (AjulTableView *self,
                                const RulesPosition *position,
                                AjulTableExtent extent);

/* An animation from 0 to 1 that calls @step. */
AdwAnimation *ajul_table_view_new_animation (AjulTableView *self, AdwAnimationTargetFunc step);

/* @normal_ms at the chosen speed; 0 if nothing is to be animated. */
guint ajul_table_view_scale_duration (AjulTableView *self, guint normal_ms);

/* Sets off the tiles that the scene wants to return from a drag. */
void ajul_table_view_start_return (AjulTableView *self);

/* ajul-table-view-input.c */

void ajul_table_view_init_input (AjulTableView *self);
void ajul_table_view_drop_input (AjulTableView *self);
void ajul_table_view_listen_to_window (AjulTableView *self, gboolean listens);
void ajul_table_view_handle (AjulTableView *self, SceneEvent event);

/* The table gave the turn to a person here, or took it away. */
void ajul_table_view_offer_turn (AjulTableView *self);
void ajul_table_view_update_prompt (AjulTableView *self);

/* ajul-table-view-focus.c */

/* The place that has the focus, or SCENE_NOWHERE. */
ScenePlace ajul_table_view_get_focus (AjulTableView *self);

/* Puts the focus where the next step of a move is made. It rests unless it is awake in the turn of
 * a person here.
 */
gboolean ajul_table_view_focus_start (AjulTableView *self, ScenePlace near);

/* Keeps the focus at @place, but gives GTK's to the view itself until it is woken. */
gboolean ajul_table_view_rest_focus (AjulTableView *self, ScenePlace place);
void ajul_table_view_wake_focus (AjulTableView *self);
gboolean ajul_table_view_move_focus (AjulTableView *self, GtkDirectionType direction);
void ajul_table_view_show_focus (AjulTableView *self);

G_END_DECLS
