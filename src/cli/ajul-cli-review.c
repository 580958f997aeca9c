/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/ajul-cli-review.h"

#include <glib/gi18n.h>
#include <math.h>
#include <stdio.h>
#include <unistd.h>

#include "cli/ajul-cli.h"
#include "cli/console/console-text.h"
#include "coach/why/ajul-reasons.h"
#include "rules/notation.h"
#include "store/record/ajul-record-file.h"

#define CLEAR_LINE "\r\033[K"

enum { MAX_JOBS = 64, REASON_INDENT = 13 };

AjulCoach *
ajul_cli_review_create_coach (const char *player)
{
  const char *text = player != NULL ? player : AJUL_DEFAULT_COACH;
  g_autoptr (GError) error = NULL;
  g_autoptr (AjulSpec) spec = ajul_spec_parse (text, AJUL_SPEC_FROM_USER, &error);

  if (spec != NULL)
    return ajul_coach_new (text, AJUL_SPEC_FROM_USER);

  ajul_cli_usage ("%s", error->message);

  return NULL;
}

static void
progress_cb (AjulReview *so_far, guint n_steps, gpointer user_data)
{
  g_printerr (CLEAR_LINE);
  /* xgettext:c-format */
  g_printerr (_("Reviewing… %u%%"), 100 * so_far->n_steps / n_steps);
}

AjulReview *
ajul_cli_review_run (AjulCoach *coach, const AjulRecord *record, const AjulReviewOptions *options)
{
  gboolean shows_progress = isatty (STDERR_FILENO) && g_strcmp0 (g_getenv ("TERM"), "dumb") != 0;
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GError) error = NULL;
  AjulReview *review;

  ajul_coach_review_async (coach, ajul_node_get_main_end (record->root), options, NULL,
                           shows_progress ? progress_cb : NULL, ajul_cli_keep_result_cb, &result);
  ajul_cli_wait (&result);
  if (shows_progress)
    g_printerr (CLEAR_LINE);

  review = ajul_work_finish (result, &error);
  if (review == NULL)
    ajul_cli_fail ("%s", error->message);

  return review;
}

/* Keeps a tiny negative number from being printed as -0.0. */
static double
tenths (double points)
{
  return round (points * 10) / 10 + 0;
}

static void
print_deal (const AjulReviewStep *step, const AjulRecord *record)
{
  g_print (_("Round %d"), step->after->position.round);
  g_print ("\n");

  for (int seat = 0; seat < ajul_record_get_n_seats (record); seat++) {
    g_autofree char *name = ajul_record_dup_display_name (record, seat);

    g_print ("  ");
    /* Translators: %1$s is a player, and the number is in points. */
    g_print (_("Luck of the deal for %1$s: %2$+.1f"), name, tenths (step->luck[seat]));
    g_print ("\n");
  }
}

static void
print_move (const AjulReviewStep *step, guint number, const AjulRecord *record)
{
  const AjulVerdict *verdict = &step->verdict;
  g_autofree char *name = ajul_record_dup_display_name (record, step->after->event.seat);
  char move[RULES_MOVE_TEXT_SIZE];

  g_print ("%5u. %s%-2s ", number, rules_move_write (verdict->move, move),
           ajul_mark_get_symbol (verdict->mark));

  if (tenths (verdict->loss) > 0)
    /* Translators: a line of a review. %1$s is a player, the numbers are in points, and %4$s is a
     * move such as 3A2. */
    g_print (_("%1$s: lead %2$+.1f, loss %3$.1f, best %4$s"), name, tenths (verdict->margin),
                floor (verdict->loss * 10) / 10, rules_move_write (verdict->best, move));
  else
    /* Translators: a line of a review. %1$s is a player, and the number is in points. */
    g_print (_("%1$s: lead %2$+.1f"), name, tenths (verdict->margin));

  g_print ("\n");

  if (verdict->mark != AJUL_MARK_NONE) {
    AjulComparison comparison = ajul_verdict_compare (verdict);
    g_autofree char *why = ajul_explain_worse (&step->before->position, &comparison, record);

    console_print_indented (REASON_INDENT, why);
  }
}

static void
print_seat (const AjulReviewSeat *summary, const char *name)
{
  g_print ("\n%s\n  ", name);
  /* Translators: the numbers are in points. */
  g_print (_("Average loss: %1$.2f; luck: %2$+.1f"), summary->average_loss,
              tenths (summary->luck));
  g_print ("\n  ");
  g_print (_("Inaccuracies: %1$u; mistakes: %2$u; blunders: %3$u"),
              summary->marks[AJUL_MARK_INACCURACY], summary->marks[AJUL_MARK_MISTAKE],
              summary->marks[AJUL_MARK_BLUNDER]);
  g_print ("\n");
}

static void
print_review (const AjulReview *review, const AjulRecord *record)
{
  guint n_moves = 0;

  if (review->n_steps == 0) {
    console_print_wrapped (_("This game has no moves to review."));
    return;
  }

  for (guint i = 0; i < review->n_steps; i++) {
    const AjulReviewStep *step = &review->steps[i];

    if (step->after->event.kind == AJUL_EVENT_MOVE) {
      print_move (step, ++n_moves, record);
    } else {
      g_print ("%s", i > 0 ? "\n" : "");
      print_deal (step, record);
    }
  }

  for (int seat = 0; seat < review->n_seats; seat++) {
    g_autofree char *name = ajul_record_dup_display_name (record, seat);

    print_seat (&review->seats[seat], name);
  }
}

int
ajul_cli_review (int argc, char **argv)
{
  gboolean json = FALSE;
  g_autofree char *player = NULL;
  g_autofree char *nodes = NULL;
  g_autofree char *jobs = NULL;
  const GOptionEntry entries[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_ ("Print one line of JSON"), NULL },
    { "coach", 0, 0, G_OPTION_ARG_FILENAME, &player, N_ ("Ask this analyst, not master"),
      N_ ("PLAYER") },
    { "nodes", 0, 0, G_OPTION_ARG_STRING, &nodes,
      N_ ("Search N positions for each question, however long it takes"), "N" },
    { "jobs", 0, 0, G_OPTION_ARG_STRING, &jobs, N_ ("Judge N moves at once"), "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (AjulCoach) coach = NULL;
  g_autoptr (AjulRecord) record = NULL;
  g_autoptr (AjulReview) review = NULL;
  AjulReviewOptions options = { 0 };
  guint64 n_jobs = 0;

  if (!ajul_cli_parse (&argc, &argv,
                       _("FILE"),
                          _("Find what each move of a game lost, and how lucky each deal was."),
                             entries))
    return AJUL_EXIT_USAGE;
  if (argc != 2)
    return ajul_cli_usage (_("Name one record."));
  if (!ajul_cli_read_number ("--nodes", nodes, 1, G_MAXINT64, &options.nodes)
      || !ajul_cli_read_number ("--jobs", jobs, 1, MAX_JOBS, &n_jobs))
    return AJUL_EXIT_USAGE;
  options.threads = (guint) n_jobs;

  coach = ajul_cli_review_create_coach (player);
  if (coach == NULL)
    return AJUL_EXIT_USAGE;

  record = ajul_cli_record_load (argv[1]);
  review = record != NULL ? ajul_cli_review_run (coach, record, &options) : NULL;
  if (review == NULL)
    return AJUL_EXIT_FAILURE;

  if (json) {
    g_autofree char *text = ajul_review_to_json (review, record);

    puts (text);
  } else {
    print_review (review, record);
  }

  return AJUL_EXIT_SUCCESS;
}
