/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "coach/progress/ajul-reviews.h"

#include <math.h>

#include "coach/progress/ajul-index.h"
#include "coach/progress/ajul-progress-private.h"
#include "rules/legal.h"
#include "rules/notation.h"
#include "store/record/ajul-record-file.h"
#include "store/storage-claim.h"

/* Of each step: its line, its best line, its margin, its loss, and each seat's luck and lead. */
#define STEP_TYPE "(ssdda(dd))"
#define STEPS_TYPE "a" STEP_TYPE

typedef struct {
  gint64 line;
  char *coach;
  AjulReview *review;
} Filing;

static Filing *
filing_new (const AjulNode *end, AjulCoach *coach, AjulReview *review)
{
  Filing filing = { ajul_index_hash_line (end), g_strdup (ajul_coach_get_spec (coach)), review };

  return g_memdup2 (&filing, sizeof filing);
}

static void
filing_free (gpointer data)
{
  g_autofree Filing *filing = data;

  g_free (filing->coach);
  ajul_review_unref (filing->review);
}

static gboolean
read_line (const char *text, const RulesPosition *start, AjulLine *line)
{
  g_auto (GStrv) moves = g_strsplit (text, " ", AJUL_MAX_LINE);
  RulesPosition position = *start;

  for (line->length = 0; moves[line->length] != NULL; line->length++) {
    RulesMove move = rules_move_read (moves[line->length], strlen (moves[line->length]));

    if (move == RULES_NO_MOVE || rules_check_move (&position, move) != RULES_MOVE_LEGAL)
      return FALSE;

    line->moves[line->length] = move;
    rules_play (&position, move);
  }

  return line->length > 0;
}

static char *
write_steps (const AjulReview *review)
{
  GVariantBuilder builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE (STEPS_TYPE));
  g_autoptr (GVariant) steps = NULL;

  for (guint i = 0; i < review->n_steps; i++) {
    const AjulReviewStep *step = &review->steps[i];
    g_autofree char *line = ajul_line_write (&step->verdict.line, AJUL_MAX_LINE);
    g_autofree char *best_line = ajul_line_write (&step->verdict.best_line, AJUL_MAX_LINE);
    GVariantBuilder seats = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(dd)"));

    for (int seat = 0; seat < review->n_seats; seat++)
      g_variant_builder_add (&seats, "(dd)", step->luck[seat], step->leads[seat]);
    g_variant_builder_add (&builder, STEP_TYPE, line, best_line, step->verdict.margin,
                           step->verdict.loss, &seats);
  }

  steps = g_variant_ref_sink (g_variant_builder_end (&builder));

  return g_variant_print (steps, FALSE);
}

/* A damaged file may give anything. */
static gboolean
read_step (GVariant *stored, AjulReviewStep *step)
{
  const RulesPosition *position = &step->before->position;
  AjulVerdict *verdict = &step->verdict;
  g_autoptr (GVariantIter) seats = NULL;
  const char *line, *best_line;

  g_variant_get (stored, "(&s&sdda(dd))", &line, &best_line, &verdict->margin, &verdict->loss,
                 &seats);
  for (int seat = 0; seat < position->n_seats; seat++) {
    if (!g_variant_iter_next (seats, "(dd)", &step->luck[seat], &step->leads[seat])
        || !(fabs (step->luck[seat]) + fabs (step->leads[seat]) < G_MAXINT))
      return FALSE;
  }

  if (step->after->event.kind != AJUL_EVENT_MOVE)
    return TRUE;
  if (!read_line (line, position, &verdict->line)
      || !read_line (best_line, position, &verdict->best_line))
    return FALSE;

  verdict->move = step->after->event.move;
  verdict->best = verdict->best_line.moves[0];
  verdict->mark = ajul_mark_for_loss (verdict->loss);

  return verdict->loss >= 0 && verdict->loss + fabs (verdict->margin) < G_MAXINT;
}

static gpointer
load (AjulDatabase *database, const AjulUser *user, gpointer data)
{
  const Filing *filing = data;
  g_autoptr (sqlite3_stmt) rows = ajul_database_query (
    database, "SELECT steps FROM reviews JOIN verdicts USING (line) WHERE line = ? AND coach = ?",
    "xs", filing->line, filing->coach);
  g_autoptr (GVariant) steps = NULL;
  g_autoptr (AjulReview) review = NULL;

  if (ajul_database_step (database, rows)
      && g_utf8_validate (ajul_database_get_text (rows, 0), -1, NULL))
    steps = g_variant_parse (G_VARIANT_TYPE (STEPS_TYPE), ajul_database_get_text (rows, 0), NULL,
                             NULL, NULL);
  if (steps == NULL || g_variant_n_children (steps) != filing->review->n_steps)
    return NULL;

  review = ajul_review_copy_start (filing->review, filing->review->n_steps);
  for (guint i = 0; i < review->n_steps; i++) {
    g_autoptr (GVariant) step = g_variant_get_child_value (steps, i);

    if (!read_step (step, &review->steps[i]))
      return NULL;
  }
  ajul_review_sum_up (review);

  return g_steal_pointer (&review);
}

void
ajul_progress_load_review_async (AjulProgress *self,
                                 const AjulNode *end,
                                 AjulCoach *coach,
                                 GCancellable *cancellable,
                                 GAsyncReadyCallback callback,
                                 gpointer user_data)
{
  ajul_progress_start (
    self, (AjulErrand){ AJUL_ACCESS_READ, load, filing_free, (GDestroyNotify) ajul_review_unref },
    filing_new (end, coach, ajul_review_new (end)), cancellable, callback, user_data);
}

static void
save_mistake (AjulDatabase *database, gint64 line, const AjulReviewStep *step)
{
  const RulesPosition *position = &step->before->position;
  AjulComparison comparison = ajul_verdict_compare (&step->verdict);
  char position_text[RULES_POSITION_TEXT_SIZE];
  char move_text[RULES_MOVE_TEXT_SIZE];
  double parts[AJUL_N_PARTS];

  ajul_database_run (database, "INSERT INTO mistakes VALUES (?, ?, ?, ?, ?, ?)", "xisdss", line,
                     position->seat,
                     ajul_part_get_name (ajul_comparison_split (&comparison, position, parts)),
                     step->verdict.loss, rules_move_write (step->verdict.move, move_text),
                     rules_position_write (position, position_text));
}

static gpointer
save (AjulDatabase *database, const AjulUser *user, gpointer data)
{
  const Filing *filing = data;
  const AjulReview *review = filing->review;
  g_autofree char *steps = write_steps (review);

  ajul_database_run (database, "DELETE FROM reviews WHERE line = ?", "x", filing->line);
  ajul_database_run (database, "INSERT INTO reviews VALUES (?, ?)", "xs", filing->line,
                     filing->coach);
  ajul_database_run (database, "INSERT INTO verdicts VALUES (?, ?)", "xs", filing->line, steps);

  for (int seat = 0; seat < review->n_seats; seat++) {
    if (review->seats[seat].n_moves > 0)
      ajul_database_run (database, "INSERT INTO losses VALUES (?, ?, ?)", "xid", filing->line, seat,
                         review->seats[seat].average_loss);
  }

  for (guint i = 0; i < review->n_steps; i++) {
    if (ajul_review_step_is_marked (&review->steps[i], G_MAXUINT))
      save_mistake (database, filing->line, &review->steps[i]);
  }

  return NULL;
}

void
ajul_progress_save_review (AjulProgress *self,
                           const AjulNode *end,
                           AjulCoach *coach,
                           AjulReview *review)
{
  ajul_progress_start (self, (AjulErrand){ AJUL_ACCESS_WRITE, save, filing_free },
                       filing_new (end, coach, ajul_review_ref (review)), NULL, NULL, NULL);
}

static gpointer
find_unreviewed (AjulDatabase *database, const AjulUser *user, gpointer data)
{
  g_autofree char *folder = storage_dup_folder ();
  g_autoptr (sqlite3_stmt) rows = ajul_database_query (
    database,
    "SELECT file, line FROM games JOIN seats ON game = id WHERE profile = ? AND rank > 0"
    "  AND line NOT IN (SELECT line FROM reviews) ORDER BY time DESC",
    "i", user->id);

  while (ajul_database_step (database, rows)) {
    g_autoptr (GFile) file =
      g_file_new_build_filename (folder, ajul_database_get_text (rows, 0), NULL);
    g_autoptr (AjulRecord) record = ajul_record_load (file, NULL, NULL, NULL);

    if (record != NULL
        && ajul_index_hash_line (ajul_node_get_main_end (record->root))
             == sqlite3_column_int64 (rows, 1))
      return g_steal_pointer (&record);
  }

  return NULL;
}

void
ajul_progress_find_unreviewed_async (AjulProgress *self,
                                     GCancellable *cancellable,
                                     GAsyncReadyCallback callback,
                                     gpointer user_data)
{
  ajul_progress_start (
    self,
    (AjulErrand){ AJUL_ACCESS_GAMES, find_unreviewed, NULL, (GDestroyNotify) ajul_record_free },
    NULL, cancellable, callback, user_data);
}
