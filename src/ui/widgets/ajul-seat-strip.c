/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/widgets/ajul-seat-strip.h"

#include "ui/widgets/ajul-seat-chip.h"
#include "ui/widgets/ajul-time-line.h"

enum { CLOCK_TICK_MS = 100, MS_PER_SECOND = 1000 };

typedef struct {
  AjulSeatChip *chip;
  int score;
  gboolean away;
  gboolean stuck;
} Seat;

struct _AjulSeatStrip {
  GtkBox parent_instance;

  AjulTimeLine *time_line;
  GtkBox *chips;

  AjulRuntime *runtime;
  GSignalGroup *player_signals;
  GSignalGroup *runtime_signals;
  AjulSnapshot *shown; /* where the last list that was played ended */
  Seat seats[RULES_MAX_SEATS];
  guint clock_source;
};

G_DEFINE_FINAL_TYPE (AjulSeatStrip, ajul_seat_strip, GTK_TYPE_BOX)

static const AjulRecord *
get_record (AjulSeatStrip *self)
{
  return ajul_game_get_record (ajul_runtime_get_game (self->runtime));
}

static gboolean
is_live (AjulSeatStrip *self)
{
  return !ajul_runtime_get_paused (self->runtime) && !ajul_runtime_get_browsing (self->runtime);
}

/* A computer player, or anyone at another computer. */
static gboolean
plays_by_itself (AjulSeatStrip *self, int seat)
{
  return !ajul_runtime_seat_is_human (self->runtime, seat)
         && (ajul_runtime_get_seat (self->runtime, seat) != NULL
             || ajul_runtime_is_guest (self->runtime));
}

static AjulSeatState
get_state (AjulSeatStrip *self, int seat)
{
  if ((ajul_snapshot_get_winners (self->shown) & 1U << seat) != 0)
    return AJUL_SEAT_WINNER;
  if ((self->shown->resigned & 1U << seat) != 0)
    return AJUL_SEAT_RESIGNED;
  if (self->seats[seat].away)
    return AJUL_SEAT_AWAY;
  if (self->seats[seat].stuck)
    return AJUL_SEAT_STUCK;
  if (seat != ajul_snapshot_get_seat_to_move (self->shown))
    return AJUL_SEAT_WAITING;

  return is_live (self) && plays_by_itself (self, seat) ? AJUL_SEAT_THINKING : AJUL_SEAT_TO_MOVE;
}

static gboolean
update_clocks (gpointer data)
{
  AjulSeatStrip *self = data;
  gint64 full_ms = (gint64) get_record (self)->time_control.seconds * MS_PER_SECOND;
  int mover = ajul_snapshot_get_seat_to_move (self->shown);

  for (int seat = 0; seat < self->shown->position.n_seats; seat++)
    ajul_seat_chip_set_time (self->seats[seat].chip,
                             ajul_runtime_get_time_left_ms (self->runtime, seat));

  if (mover != RULES_NO_SEAT)
    ajul_time_line_set_time (self->time_line, ajul_runtime_get_time_left_ms (self->runtime, mover),
                             full_ms);

  return G_SOURCE_CONTINUE;
}

static void
update (AjulSeatStrip *self)
{
  const AjulRecord *record = get_record (self);
  gboolean timed = record->time_control.kind != AJUL_CLOCK_NONE;
  /* A guest's clocks are set by the host, also during a pause. */
  gboolean still =
    ajul_runtime_get_paused (self->runtime) && !ajul_runtime_is_guest (self->runtime);

  for (int seat = 0; seat < ajul_record_get_n_seats (record); seat++) {
    g_autofree char *name = ajul_record_dup_display_name (record, seat);

    ajul_seat_chip_set (self->seats[seat].chip, name, self->seats[seat].score,
                        get_state (self, seat));
  }

  gtk_widget_set_visible (GTK_WIDGET (self->time_line), timed);
  update_clocks (self);

  if (!timed || still || ajul_snapshot_is_finished (self->shown))
    g_clear_handle_id (&self->clock_source, g_source_remove);
  else if (self->clock_source == 0)
    self->clock_source = g_timeout_add (CLOCK_TICK_MS, update_clocks, self);
}

static void
show_snapshot (AjulSeatStrip *self, const AjulSnapshot *snapshot)
{
  g_autoptr (AjulSnapshot) old = self->shown;

  self->shown = ajul_snapshot_ref (snapshot);
  for (int seat = 0; seat < snapshot->position.n_seats; seat++)
    self->seats[seat].score = snapshot->position.boards[seat].score;
}

static void
pack_cb (AjulSeatStrip *self, const AjulPack *pack)
{
  for (guint i = 0; i < pack->n_actions; i++) {
    const AjulAction *action = &pack->actions[i];

    if (action->kind == AJUL_ACTION_SCORE)
      self->seats[action->seat].score = action->position.boards[action->seat].score;
    else if (action->kind == AJUL_ACTION_JUMP || action->kind == AJUL_ACTION_TURN_END)
      show_snapshot (self, pack->snapshot);
  }

  update (self);
}

static void
ajul_seat_strip_dispose (GObject *object)
{
  AjulSeatStrip *self = AJUL_SEAT_STRIP (object);

  g_clear_handle_id (&self->clock_source, g_source_remove);
  g_clear_object (&self->player_signals);
  g_clear_object (&self->runtime_signals);
  g_clear_object (&self->runtime);
  g_clear_pointer (&self->shown, ajul_snapshot_unref);
  gtk_widget_dispose_template (GTK_WIDGET (self), AJUL_TYPE_SEAT_STRIP);

  G_OBJECT_CLASS (ajul_seat_strip_parent_class)->dispose (object);
}

static void
ajul_seat_strip_class_init (AjulSeatStripClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ajul_seat_strip_dispose;

  g_type_ensure (AJUL_TYPE_TIME_LINE);
  gtk_widget_class_set_css_name (widget_class, "ajul-seat-strip");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/widgets/ajul-seat-strip.ui");
  gtk_widget_class_bind_template_child (widget_class, AjulSeatStrip, time_line);
  gtk_widget_class_bind_template_child (widget_class, AjulSeatStrip, chips);
}

static void
ajul_seat_strip_init (AjulSeatStrip *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (int seat = 0; seat < RULES_MAX_SEATS; seat++) {
    self->seats[seat].chip = AJUL_SEAT_CHIP (ajul_seat_chip_new ());
    gtk_box_append (self->chips, GTK_WIDGET (self->seats[seat].chip));
  }

  self->player_signals = g_signal_group_new (AJUL_TYPE_PLAYBACK);
  g_signal_group_connect_swapped (self->player_signals, "pack", G_CALLBACK (pack_cb), self);
  self->runtime_signals = g_signal_group_new (AJUL_TYPE_RUNTIME);
  g_signal_group_connect_swapped (self->runtime_signals, "notify", G_CALLBACK (update), self);
  g_signal_group_connect_swapped (self->runtime_signals, "seat-changed", G_CALLBACK (update), self);
}

void
ajul_seat_strip_set_playback (AjulSeatStrip *self, AjulPlayback *player)
{
  g_return_if_fail (AJUL_IS_SEAT_STRIP (self));

  g_clear_handle_id (&self->clock_source, g_source_remove);
  g_set_object (&self->runtime, (player != NULL ? ajul_playback_get_runtime (player) : NULL));
  g_signal_group_set_target (self->player_signals, player);
  g_signal_group_set_target (self->runtime_signals, self->runtime);

  if (player == NULL)
    return;

  show_snapshot (self, ajul_game_get_snapshot (ajul_runtime_get_game (self->runtime)));

  for (int seat = 0; seat < RULES_MAX_SEATS; seat++) {
    self->seats[seat].away = self->seats[seat].stuck = FALSE;
    gtk_widget_set_visible (GTK_WIDGET (self->seats[seat].chip),
                            seat < self->shown->position.n_seats);
  }

  update (self);
}

static void
set_mark (AjulSeatStrip *self, gboolean *mark, gboolean value)
{
  if (self->runtime != NULL && *mark != value) {
    *mark = value;
    update (self);
  }
}

void
ajul_seat_strip_set_away (AjulSeatStrip *self, int seat, gboolean away)
{
  g_return_if_fail (AJUL_IS_SEAT_STRIP (self));
  g_return_if_fail (seat >= 0 && seat < RULES_MAX_SEATS);

  set_mark (self, &self->seats[seat].away, away);
}

void
ajul_seat_strip_set_stuck (AjulSeatStrip *self, int seat, gboolean stuck)
{
  g_return_if_fail (AJUL_IS_SEAT_STRIP (self));
  g_return_if_fail (seat >= 0 && seat < RULES_MAX_SEATS);

  set_mark (self, &self->seats[seat].stuck, stuck);
}
