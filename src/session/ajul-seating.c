/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "session/ajul-seating.h"

#include <glib/gi18n.h>

#include "base/ajul-text.h"
#include "game/ajul-human-seat.h"
#include "players/ajul-player-seat.h"
#include "session/ajul-setup.h"

enum { MAX_SPEC_CHARS = 40, MAX_FAULT_CHARS = 240 };

struct _AjulSeating {
  GObject parent_instance;

  AjulRuntime *runtime;
  const AjulRecord *record;
  AjulCatalogue *catalogue;
  GError *fault; /* only the seat to move can have one */
  int faulty_seat;
  char *troubles[RULES_MAX_SEATS];
};

G_DEFINE_FINAL_TYPE (AjulSeating, ajul_seating, G_TYPE_OBJECT)

static guint trouble_signal;

gboolean
ajul_seating_is_missing (AjulSeating *self, int seat)
{
  const char *player = self->record->players[seat];
  AjulActor *actor = ajul_runtime_get_seat (self->runtime, seat);

  return self->catalogue != NULL && player != NULL && (actor == NULL || AJUL_IS_PLAYER_SEAT (actor))
         && !ajul_setup_can_offer (ajul_setup_find_player (self->catalogue, player));
}

static char *
describe_trouble (AjulSeating *self, int seat)
{
  const AjulSnapshot *end = ajul_node_get_end (self->record->current)->snapshot;
  gboolean has_failed = self->fault != NULL && seat == self->faulty_seat;
  gboolean is_done = ajul_snapshot_is_finished (end) || (end->resigned & 1U << seat) != 0;
  g_autofree char *name = ajul_record_dup_display_name (self->record, seat);
  g_autofree char *detail = NULL;

  if (ajul_seating_is_missing (self, seat) && (has_failed || !is_done)) {
    detail = ajul_text_isolate (self->record->players[seat], MAX_SPEC_CHARS);
    /* Translators: the first is a plugin, the second the name of a seat. */
    return g_strdup_printf (_("The computer player “%1$s” is not available. Who plays for %2$s?"),
                               detail, name);
  }

  if (!has_failed)
    return NULL;

  detail = ajul_text_sanitize (self->fault->message, MAX_FAULT_CHARS);
  /* Translators: the name of a seat, and what went wrong with its computer player. */
  return g_strdup_printf (_("%1$s could not move: %2$s"), name, detail);
}

static void
update (AjulSeating *self)
{
  for (int seat = 0; seat < ajul_record_get_n_seats (self->record); seat++) {
    g_autofree char *before = self->troubles[seat];

    self->troubles[seat] = describe_trouble (self, seat);
    if (g_strcmp0 (before, self->troubles[seat]) != 0)
      g_signal_emit (self, trouble_signal, 0, seat);
  }
}

static void
forget_fault (AjulSeating *self)
{
  g_clear_error (&self->fault);
  update (self);
}

static void
fault_cb (AjulSeating *self, int seat, const GError *error)
{
  g_clear_error (&self->fault);
  self->fault = g_error_copy (error);
  self->faulty_seat = seat;
  update (self);
}

static void
seat_changed_cb (AjulSeating *self, int seat)
{
  if (seat == self->faulty_seat)
    g_clear_error (&self->fault);
  update (self);
}

static void
catalogue_changed_cb (AjulSeating *self)
{
  if ((g_error_matches (self->fault, AJUL_PLAYERS_ERROR, AJUL_PLAYERS_ERROR_NOT_FOUND)
       || g_error_matches (self->fault, AJUL_PLAYERS_ERROR, AJUL_PLAYERS_ERROR_DISABLED))
      && !ajul_seating_is_missing (self, self->faulty_seat))
    ajul_seating_retry (self);
  else
    update (self);
}

static void
ajul_seating_finalize (GObject *object)
{
  AjulSeating *self = AJUL_SEATING (object);

  for (int seat = 0; seat < RULES_MAX_SEATS; seat++)
    g_free (self->troubles[seat]);
  g_clear_error (&self->fault);
  g_clear_object (&self->catalogue);
  g_object_unref (self->runtime);

  G_OBJECT_CLASS (ajul_seating_parent_class)->finalize (object);
}

static void
ajul_seating_class_init (AjulSeatingClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ajul_seating_finalize;

  trouble_signal = g_signal_new ("trouble", AJUL_TYPE_SEATING, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void
ajul_seating_init (AjulSeating *self)
{
}

/* FALSE if a plugin is missing. */
static gboolean
seat_recorded (AjulSeating *self, int seat)
{
  g_autofree char *player = g_strdup (self->record->players[seat]);
  g_autofree char *name = g_strdup (self->record->names[seat]);
  g_autoptr (AjulActor) actor = NULL;

  if (player == NULL)
    return TRUE;
  if (name == NULL)
    name = ajul_setup_name_player (self->catalogue, player, self->record, seat);

  actor = ajul_player_seat_new_for_spec (player, AJUL_SPEC_FROM_DATA, NULL);
  ajul_runtime_set_seat (self->runtime, seat, actor, name, player);

  return !ajul_seating_is_missing (self, seat);
}

AjulSeating *
ajul_seating_new (AjulRuntime *runtime, AjulCatalogue *catalogue)
{
  AjulSeating *self = g_object_new (AJUL_TYPE_SEATING, NULL);
  AjulGame *game = ajul_runtime_get_game (runtime);
  gboolean is_complete = TRUE;

  self->runtime = g_object_ref (runtime);
  self->record = ajul_game_get_record (game);
  g_set_object (&self->catalogue, catalogue);
  for (int seat = 0; seat < ajul_record_get_n_seats (self->record); seat++)
    is_complete &= seat_recorded (self, seat);

  g_signal_connect_object (runtime, "fault", G_CALLBACK (fault_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (runtime, "seat-changed", G_CALLBACK (seat_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "notify::snapshot", G_CALLBACK (forget_fault), self,
                           G_CONNECT_SWAPPED);
  if (catalogue != NULL)
    g_signal_connect_object (catalogue, "changed", G_CALLBACK (catalogue_changed_cb), self,
                             G_CONNECT_SWAPPED);
  update (self);

  /* Not every change on the disk is heard of: a network folder tells none, nor does a library that
   * a plugin lacked.
   */
  if (!is_complete)
    ajul_catalogue_scan_async (catalogue, NULL, NULL, NULL);

  return self;
}

/* @recorded is what the record may say of it. */
static AjulActor *
load (AjulSeating *self, const char *player, char **recorded, GError **error)
{
  const RulesPosition *start = &self->record->root->snapshot->position;
  g_autoptr (AjulPlayer) loaded = ajul_players_load (player, AJUL_SPEC_FROM_USER, NULL, error);

  if (loaded == NULL || !ajul_players_check_format (loaded, start->n_seats, start->rule_set, error))
    return NULL;

  *recorded = g_strdup (ajul_players_get_spec (loaded));

  return ajul_player_seat_new (loaded);
}

gboolean
ajul_seating_give (AjulSeating *self,
                   int seat,
                   const char *player,
                   AjulSpecOrigin origin,
                   const char *name,
                   GError **error)
{
  g_autoptr (AjulSpec) spec = ajul_spec_parse (player, origin, error);
  g_autofree char *shown = ajul_setup_name_player (self->catalogue, player, self->record, seat);
  g_autofree char *recorded = NULL;
  g_autoptr (AjulActor) actor = NULL;

  if (spec == NULL)
    return FALSE;

  actor = origin == AJUL_SPEC_FROM_USER && spec->kind != AJUL_SPEC_HUMAN
            ? load (self, player, &recorded, error)
            : ajul_player_seat_new_for_spec (player, origin, error);
  if (actor == NULL)
    return FALSE;

  if (recorded == NULL && spec->kind == AJUL_SPEC_PLUGIN)
    recorded = ajul_spec_to_string (spec);
  ajul_runtime_set_seat (self->runtime, seat, actor, shown != NULL ? shown : name, recorded);

  return TRUE;
}

const char *
ajul_seating_get_trouble (AjulSeating *self, int seat)
{
  return self->troubles[seat];
}

void
ajul_seating_retry (AjulSeating *self)
{
  forget_fault (self);
  ajul_runtime_retry (self->runtime);
}

guint
ajul_seating_get_people (AjulSeating *self)
{
  return ajul_runtime_find_seats (self->runtime, AJUL_TYPE_HUMAN_SEAT);
}

guint
ajul_seating_get_computers (AjulSeating *self)
{
  return ajul_runtime_find_seats (self->runtime, AJUL_TYPE_PLAYER_SEAT);
}
