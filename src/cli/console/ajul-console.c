/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/console/ajul-console.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <signal.h>
#include <unistd.h>

#include "base/ajul-text.h"
#include "base/ajul-work.h"
#include "cli/ajul-cli.h"
#include "cli/console/console-draw.h"
#include "cli/console/console-input.h"
#include "cli/console/console-text.h"
#include "game/ajul-narrator.h"
#include "net/wire/ajul-seat-news.h"
#include "rules/legal.h"
#include "rules/notation.h"

enum { MAX_PROMPT_NAME_WIDTH = 24 };

struct _AjulConsole {
  GObject parent_instance;

  AjulSessionStack *stack;
  AjulSession *session;
  AjulRuntime *runtime;
  AjulGame *game;
  AjulConsoleObey obey;

  ConsoleInput input;
  guint settle_id;
  AjulSnapshot *drawn; /* the latest table that was printed */
  gboolean told_turn;  /* of the present state */
  gboolean told_help;
  gboolean was_dealt;  /* the table is drawn once the discs have acted too */
  const char *outlook; /* the latest that was told */
  AjulSeatState told[RULES_MAX_SEATS];
  gboolean prompting; /* the terminal's cursor stands after the prompt */
  int faulty_seat;    /* whose player has failed, or RULES_NO_SEAT */

  gboolean stays;
  gboolean input_ended; /* which ends nothing where only computers stay */
  gboolean lingers;
  gboolean is_left;
  gboolean stopped;
  int status;
};

G_DEFINE_FINAL_TYPE (AjulConsole, ajul_console, G_TYPE_OBJECT)

static void settle_soon (AjulConsole *self);

/* Output */

static void
leave_prompt (AjulConsole *self)
{
  if (self->prompting) {
    self->prompting = FALSE;
    g_print ("\n");
    settle_soon (self);
  }
}

G_GNUC_PRINTF (2, 0)
static char *
begin_message (AjulConsole *self, const char *format, va_list arguments)
{
  leave_prompt (self);

  return g_strdup_vprintf (format, arguments);
}

void
ajul_console_say (AjulConsole *self, const char *format, ...)
{
  g_autofree char *text = NULL;
  g_autofree char *safe = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = begin_message (self, format, arguments);
  va_end (arguments);

  safe = ajul_text_sanitize (text, 0);
  g_print ("%s\n", safe);
}

void
ajul_console_tell (AjulConsole *self, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = begin_message (self, format, arguments);
  va_end (arguments);

  console_print_wrapped (text);
}

G_GNUC_PRINTF (2, 3)
static void
warn (AjulConsole *self, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = begin_message (self, format, arguments);
  va_end (arguments);

  ajul_cli_fail ("%s", text);
}

static void
tell_outlook (AjulConsole *self, const AjulSnapshot *snapshot)
{
  self->outlook = ajul_narrate_outlook (snapshot);
  if (self->outlook != NULL)
    ajul_console_tell (self, "%s", self->outlook);
}

static void
draw_snapshot (AjulConsole *self, const AjulSnapshot *snapshot)
{
  leave_prompt (self);
  console_draw_table (snapshot, ajul_game_get_record (self->game));
  tell_outlook (self, snapshot);
  g_clear_pointer (&self->drawn, ajul_snapshot_unref);
  self->drawn = ajul_snapshot_ref (snapshot);
  self->told_turn = FALSE;
}

void
ajul_console_draw (AjulConsole *self)
{
  draw_snapshot (self, ajul_game_get_snapshot (self->game));
}

/* The game may be ahead of what is being told. */
static void
tell_remark (AjulConsole *self, const AjulSnapshot *snapshot)
{
  const AjulNode *node = ajul_game_get_node (self->game);

  while (node != NULL && node->snapshot != snapshot)
    node = node->parent;
  if (node != NULL)
    console_draw_remark (node);
}

static void
pack_cb (AjulConsole *self, const AjulPack *pack)
{
  leave_prompt (self);

  for (guint i = 0; i < pack->n_actions; i++) {
    console_draw_action (&pack->actions[i], ajul_game_get_record (self->game));
    self->was_dealt |= pack->actions[i].kind == AJUL_ACTION_DEAL;
  }

  if (pack->actions->pack == 0 && pack->actions->kind != AJUL_ACTION_JUMP)
    tell_remark (self, pack->snapshot);
  if (pack->actions->kind != AJUL_ACTION_TURN_END)
    return;

  /* A person hears of the outlook with the table that is drawn for the turn. */
  if (self->was_dealt)
    draw_snapshot (self, pack->snapshot);
  else if (!ajul_runtime_seat_is_human (self->runtime, pack->actions->seat)
           && self->outlook != ajul_narrate_outlook (pack->snapshot))
    tell_outlook (self, pack->snapshot);
  self->was_dealt = FALSE;
}

/* The turn */

static void
warn_of_spoiling (AjulConsole *self, const RulesPosition *position)
{
  g_autoptr (GString) list = g_string_new (NULL);
  RulesMove moves[RULES_MAX_MOVES];
  int n_moves = rules_list_moves (position, moves);
  char text[RULES_MOVE_TEXT_SIZE];

  for (int i = 0; i < n_moves; i++) {
    if (rules_move_spoils (position, moves[i]) != 0)
      ajul_text_append (list, " ", g_strdup (rules_move_write (moves[i], text)));
  }

  if (list->len > 0)
    /* Translators: %s is one or more moves, such as "W21 W24". */
    ajul_console_tell (self, _("A printed place would be spoilt by: %s"), list->str);
}

static void
tell_turn (AjulConsole *self)
{
  const AjulSnapshot *snapshot = ajul_game_get_snapshot (self->game);
  g_autofree char *turn = NULL;

  if (self->drawn != snapshot)
    ajul_console_draw (self);
  if (self->told_turn)
    return;

  turn = ajul_narrate_turn (snapshot, ajul_game_get_record (self->game));
  ajul_console_tell (self, "%s", turn);
  self->told_turn = TRUE;

  if (ajul_runtime_get_input_seat (self->runtime) != RULES_NO_SEAT)
    warn_of_spoiling (self, &snapshot->position);
  if (ajul_runtime_can_end (self->runtime))
    ajul_console_tell (self,
                       /* Translators: do not translate "end" in quotes. */
                       _("Type “end” to end and score the game; this round then does not count."));
}

static void
show_prompt (AjulConsole *self, int seat)
{
  g_autofree char *name = ajul_record_dup_display_name (ajul_game_get_record (self->game), seat);
  g_autofree char *fitted = console_text_fit (name, MAX_PROMPT_NAME_WIDTH);
  gint64 left_ms = ajul_runtime_get_time_left_ms (self->runtime, seat);
  g_autofree char *left = ajul_text_format_time ((int) ((left_ms + 999) / 1000));

  if (left_ms >= 0)
    g_print ("%s [%s]> ", fitted, left);
  else
    g_print ("%s> ", fitted);

  self->prompting = TRUE;
}

static void
ask_for_move (AjulConsole *self, int seat)
{
  tell_turn (self);

  if (!self->told_help) {
    console_draw_legend ();
    ajul_console_tell (
      /* Translators: do not translate "help". */
      self, _("Type a move as source, colour and line, such as “3A2”, or type “help”."));
    if (!rules_is_classic (ajul_game_get_position (self->game)->rule_set))
      console_explain_rules (ajul_game_get_position (self->game)->rule_set);
    self->told_help = TRUE;
  }

  show_prompt (self, seat);
}

/* Runs when the runtime has nothing left to do, and decides what the console waits for. */
static gboolean
settle_cb (gpointer user_data)
{
  AjulConsole *self = user_data;
  int seat = ajul_runtime_get_input_seat (self->runtime);

  self->settle_id = 0;

  if (!self->lingers && ajul_session_has (self->session, AJUL_FINISHED)
      && !ajul_playback_is_playing (ajul_session_get_playback (self->session))) {
    tell_turn (self);
    ajul_console_stop (self, AJUL_EXIT_SUCCESS);
  } else if (ajul_session_get_next (self->session) != NULL) {
    ajul_console_stop (self, AJUL_EXIT_SUCCESS);
  } else if (seat != RULES_NO_SEAT) {
    if (!self->prompting)
      ask_for_move (self, seat);
    console_input_start (&self->input);
  } else if (self->faulty_seat != RULES_NO_SEAT) {
    if (!self->prompting)
      g_print ("> ");
    self->prompting = TRUE;
    console_input_start (&self->input);
  } else if (ajul_runtime_get_browsing (self->runtime)
             && !ajul_runtime_seat_is_human (self->runtime, ajul_game_get_seat (self->game))) {
    /* Nothing is typed on a computer's turn, so nothing else would end the browsing. */
    ajul_runtime_play_on (self->runtime);
  } else if (self->prompting) {
    self->prompting = FALSE;
    g_print ("\n");
  }

  if (self->stays && !self->input_ended && !self->stopped)
    console_input_start (&self->input);

  return G_SOURCE_REMOVE;
}

static void
settle_soon (AjulConsole *self)
{
  console_input_stop (&self->input);
  if (self->settle_id == 0 && !self->stopped)
    self->settle_id = g_idle_add_full (G_PRIORITY_LOW, settle_cb, self, NULL);
}

static void
moved_cb (AjulConsole *self)
{
  self->faulty_seat = RULES_NO_SEAT;
  leave_prompt (self);
  settle_soon (self);
}

/* The rematch runs already, and nothing of it should go untold. */
static void
next_cb (AjulConsole *self)
{
  if (self->lingers)
    ajul_console_stop (self, AJUL_EXIT_SUCCESS);
  else
    settle_soon (self);
}

static void
seat_changed_cb (AjulConsole *self, int seat)
{
  if (seat == self->faulty_seat)
    moved_cb (self);
}

static void
fault_cb (AjulConsole *self, int seat, const GError *error)
{
  g_autofree char *name = ajul_record_dup_display_name (ajul_game_get_record (self->game), seat);

  self->faulty_seat = seat;
  /* Translators: a player's name, and a sentence that says why. */
  warn (self, _("%1$s cannot move. %2$s"), name, error->message);

  /* Among computers alone, a script has nobody to ask. */
  if (ajul_seating_get_people (ajul_session_get_seating (self->session)) == 0
      && !isatty (STDIN_FILENO)) {
    ajul_console_stop (self, AJUL_EXIT_FAILURE);
    return;
  }

  if (!ajul_session_has (self->session, AJUL_LIVE))
    ajul_console_tell (
      self,
      /* Translators: do not translate the commands "retry", "seat", "human" and "quit". */
      _("Type “retry” to ask again, “seat %1$d human” or “seat %1$d PLAYER” to hand the seat over, or “quit”."),
        seat + 1);
  else
    /* Translators: do not translate the commands "retry" and "help". */
    ajul_console_tell (self, _("Type “retry” to ask again, or “help”."));

  settle_soon (self);
}

static void
leave (AjulConsole *self)
{
  ajul_console_leave (self,
                      self->faulty_seat == RULES_NO_SEAT ? AJUL_EXIT_SUCCESS : AJUL_EXIT_FAILURE);
}

static void
received_cb (const char *line, gpointer user_data)
{
  AjulConsole *self = user_data;

  if (line == NULL) {
    self->input_ended = TRUE;
    if (!self->stays || self->faulty_seat != RULES_NO_SEAT || isatty (STDIN_FILENO)
        || ajul_seating_get_people (ajul_session_get_seating (self->session)) != 0)
      leave (self);
    return;
  }

  /* Unless a terminal has echoed it, so that a transcript reads as a dialogue. */
  if (!isatty (STDIN_FILENO) || !isatty (STDOUT_FILENO)) {
    g_autofree char *echo = console_text_fit (line, CONSOLE_WIDTH / 2);

    g_print ("%s\n", echo);
  }

  self->prompting = FALSE;
  self->obey (self, line);
  settle_soon (self);
}

static void
overflowed_cb (gpointer user_data)
{
  AjulConsole *self = user_data;

  /* Translators: %d is 64. */
  warn (self, _("A line of input cannot be longer than %d KiB."), CONSOLE_INPUT_MAX_LINE / 1024);
  settle_soon (self);
}

static void
gave_up_cb (gpointer user_data)
{
  ajul_console_leave (user_data, AJUL_EXIT_FAILURE);
}

static gboolean
signal_cb (gpointer user_data)
{
  leave (user_data);

  return G_SOURCE_CONTINUE;
}

/* News */

static void
told_cb (AjulConsole *self, const char *text, gboolean is_warning)
{
  (is_warning ? warn : ajul_console_say) (self, "%s", text);
}

static void
news_cb (AjulConsole *self, const char *text)
{
  ajul_console_say (self, "%s", text);
}

static void
problem_cb (AjulConsole *self, const char *heading, const char *text)
{
  warn (self, "%s", text);
}

static void
saving_cb (AjulConsole *self, GParamSpec *pspec, AjulKeeper *keeper)
{
  const GError *error = ajul_keeper_get_error (keeper);

  /* At the end, putting the game away says how things stand. */
  if (self->stopped)
    return;

  if (error != NULL)
    /* Translators: %s is a sentence that says why. */
    warn (self, _("The game goes on, but cannot be saved. %s"), error->message);
  else
    ajul_console_tell (self, _("The game is being saved again."));
}

/* A seat with an actor here is the listener's own, if that is a guest. */
static void
presence_cb (AjulConsole *self)
{
  for (int seat = 0; seat < RULES_MAX_SEATS && !self->stopped; seat++) {
    g_autofree char *news =
      ajul_seat_news (ajul_game_get_record (self->game), seat,
                      ajul_session_get_presence (self->session, seat), &self->told[seat]);

    if (news != NULL
        && !(ajul_runtime_is_guest (self->runtime)
             && ajul_runtime_get_seat (self->runtime, seat) != NULL))
      news_cb (self, news);
  }
}

/* The object */

static void
ajul_console_dispose (GObject *object)
{
  AjulConsole *self = AJUL_CONSOLE (object);

  self->stopped = TRUE;
  g_clear_handle_id (&self->settle_id, g_source_remove);
  console_input_clear (&self->input);
  g_clear_object (&self->session);
  g_clear_object (&self->stack);
  g_clear_pointer (&self->drawn, ajul_snapshot_unref);
  ajul_work_flush ();

  G_OBJECT_CLASS (ajul_console_parent_class)->dispose (object);
}

static void
ajul_console_class_init (AjulConsoleClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ajul_console_dispose;
}

static void
ajul_console_init (AjulConsole *self)
{
  self->input = (ConsoleInput){
    .received = received_cb, .overflowed = overflowed_cb, .gave_up = gave_up_cb, .user_data = self
  };
  self->faulty_seat = RULES_NO_SEAT;
}

void
ajul_console_hear (AjulConsole *self, gpointer object, const char *signal, GCallback callback)
{
  g_signal_connect_object (object, signal, callback, self, G_CONNECT_SWAPPED);
}

AjulConsole *
ajul_console_new (AjulConsoleObey obey)
{
  AjulConsole *self = g_object_new (AJUL_TYPE_CONSOLE, NULL);

  self->obey = obey;
  self->stack = ajul_session_stack_new (NULL);
  ajul_console_hear (self, self->stack, "news", G_CALLBACK (news_cb));
  ajul_console_hear (self, self->stack, "problem", G_CALLBACK (problem_cb));

  /* A limit on the size of files then fails a save, as a full disk does, and kills nothing. */
  signal (SIGXFSZ, SIG_IGN);

  return self;
}

AjulSessionStack *
ajul_console_get_stack (AjulConsole *self)
{
  return self->stack;
}

void
ajul_console_set_session (AjulConsole *self, AjulSession *session)
{
  g_clear_object (&self->session);
  self->session = session;
  self->lingers = FALSE;
  self->runtime = ajul_session_get_runtime (session);
  self->game = ajul_runtime_get_game (self->runtime);
  ajul_console_hear (self, ajul_session_get_keeper (session), "told", G_CALLBACK (told_cb));
  ajul_console_hear (self, ajul_session_get_keeper (session), "notify::error",
                     G_CALLBACK (saving_cb));
}

AjulSession *
ajul_console_get_session (AjulConsole *self)
{
  return self->session;
}

void
ajul_console_set_stays (AjulConsole *self, gboolean stays)
{
  self->stays = stays;
}

gboolean
ajul_console_get_stays (AjulConsole *self)
{
  return self->stays;
}

gboolean
ajul_console_save_to (AjulConsole *self, const char *path)
{
  g_autoptr (GFile) file = path != NULL ? g_file_new_for_path (path) : NULL;

  return file == NULL || ajul_keeper_set_file (ajul_session_get_keeper (self->session), file);
}

gboolean
ajul_console_retry (AjulConsole *self)
{
  if (self->faulty_seat == RULES_NO_SEAT)
    return FALSE;

  self->faulty_seat = RULES_NO_SEAT;
  ajul_seating_retry (ajul_session_get_seating (self->session));

  return TRUE;
}

static void
run_with_signals (AjulConsole *self, void (*run) (AjulConsole *self))
{
  const guint signal_ids[] = {
    g_unix_signal_add (SIGINT, signal_cb, self),
    g_unix_signal_add (SIGTERM, signal_cb, self),
    g_unix_signal_add (SIGHUP, signal_cb, self),
  };

  run (self);

  /* Only now, so that a second Ctrl-C cannot cut the saving short. */
  for (gsize i = 0; i < G_N_ELEMENTS (signal_ids); i++)
    g_source_remove (signal_ids[i]);
}

static void
wait_for_stop (AjulConsole *self)
{
  settle_soon (self);
  while (!self->stopped)
    g_main_context_iteration (NULL, TRUE);

  leave_prompt (self);
}

static void
run_game (AjulConsole *self)
{
  ajul_console_hear (self, ajul_session_get_playback (self->session), "pack", G_CALLBACK (pack_cb));
  ajul_console_hear (self, self->session, "presence", G_CALLBACK (presence_cb));
  ajul_console_hear (self, self->session, "next", G_CALLBACK (next_cb));
  ajul_console_hear (self, self->game, "notify::snapshot", G_CALLBACK (moved_cb));
  ajul_console_hear (self, self->runtime, "notify", G_CALLBACK (settle_soon));
  ajul_console_hear (self, self->runtime, "seat-changed", G_CALLBACK (seat_changed_cb));
  ajul_console_hear (self, self->runtime, "fault", G_CALLBACK (fault_cb));
  ajul_session_stack_show (self->stack, g_object_ref (self->session));
  presence_cb (self);
  wait_for_stop (self);

  if (!ajul_keeper_put_away (ajul_session_get_keeper (self->session),
                             ajul_session_has (self->session, AJUL_LIVE)))
    self->status = AJUL_EXIT_FAILURE;

  /* A rating is on the disk by now, and about to say so. */
  while (ajul_session_has (self->session, AJUL_FINISHED) && g_main_context_iteration (NULL, FALSE))
    continue;
}

int
ajul_console_run (AjulConsole *self)
{
  run_with_signals (self, run_game);

  return self->status;
}

gboolean
ajul_console_linger (AjulConsole *self)
{
  if (!self->is_left && ajul_session_get_next (self->session) == NULL) {
    self->lingers = TRUE;
    self->stopped = FALSE;
    /* Translators: do not translate "help" and "quit". */
    ajul_console_tell (self, _("You are still at the table. Type “help”, or “quit” to leave."));
    run_with_signals (self, wait_for_stop);
  }

  self->stopped = self->is_left || ajul_session_get_next (self->session) == NULL;

  return !self->stopped;
}

void
ajul_console_leave (AjulConsole *self, int status)
{
  self->is_left = TRUE;
  ajul_console_stop (self, status);
}

gboolean
ajul_console_is_left (AjulConsole *self)
{
  return self->is_left;
}

void
ajul_console_stop (AjulConsole *self, int status)
{
  if (self->stopped)
    return;

  self->stopped = TRUE;
  self->status = status;
  console_input_stop (&self->input);
  g_clear_handle_id (&self->settle_id, g_source_remove);
}
