/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "coach/ajul-puzzle.h"

#include <glib/gi18n.h>

#include "coach/puzzle/ajul-generator.h"

typedef struct {
  const char *name;
  const char *label;
} Term;

static const Term difficulties[AJUL_N_DIFFICULTIES] = {
  [AJUL_DIFFICULTY_ANY] = { "any", NC_ ("puzzle difficulty", "Any") },
  [AJUL_DIFFICULTY_EASY] = { "easy", NC_ ("puzzle difficulty", "Easy") },
  [AJUL_DIFFICULTY_MEDIUM] = { "medium", NC_ ("puzzle difficulty", "Medium") },
  [AJUL_DIFFICULTY_HARD] = { "hard", NC_ ("puzzle difficulty", "Hard") },
};

static const Term themes[AJUL_N_THEMES] = {
  [AJUL_THEME_ANY] = { "any", NC_ ("puzzle theme", "Any") },
  /* Translators: the solution completes a row, a column or a colour. */
  [AJUL_THEME_BONUS] = { "bonus", NC_ ("puzzle theme", "Bonus") },
  /* Translators: the solution takes tiles that an opponent needs. */
  [AJUL_THEME_DENIAL] = { "denial", NC_ ("puzzle theme", "Denial") },
  /* Translators: the solution makes an opponent drop tiles on the floor. */
  [AJUL_THEME_FLOOR] = { "floor", NC_ ("puzzle theme", "Forced Floor") },
  /* Translators: the solution drops tiles on one's own floor. */
  [AJUL_THEME_SACRIFICE] = { "sacrifice", NC_ ("puzzle theme", "Sacrifice") },
};

static const Term motifs[AJUL_N_MOTIFS] = {
  [AJUL_MOTIF_NONE] = { "", NC_ ("kind of puzzle", "Last Round") },
  /* Translators: the solution takes tiles that an opponent needs. */
  [AJUL_MOTIF_DENIAL] = { "denial", NC_ ("kind of puzzle", "Mid-Game: Denial") },
  /* Translators: the solution makes an opponent drop tiles on the floor. */
  [AJUL_MOTIF_FLOOR] = { "floor", NC_ ("kind of puzzle", "Mid-Game: Floor") },
  /* Translators: the solution takes the first-player marker. */
  [AJUL_MOTIF_MARKER] = { "marker", NC_ ("kind of puzzle", "Mid-Game: Marker") },
};

typedef struct {
  GArray *mistakes;
  guint max_puzzles;
} MistakesRequest;

AjulPuzzleRecipe
ajul_puzzle_recipe_for_day (GDateTime *date)
{
  int year;
  int month;
  int day;

  g_date_time_get_ymd (date, &year, &month, &day);

  return (AjulPuzzleRecipe){ ((guint64) year * 100 + month) * 100 + day, 2, RULES_DEFAULT_SET };
}

AjulPuzzle *
ajul_puzzle_make (const AjulPuzzleRecipe *recipe, GCancellable *cancellable, GError **error)
{
  g_autoptr (AjulGenerator) generator = NULL;
  AjulPuzzle puzzle;

  g_return_val_if_fail (recipe->n_seats >= RULES_MIN_SEATS && recipe->n_seats <= RULES_MAX_SEATS,
                        NULL);

  generator = ajul_generator_self_play (recipe->seed, recipe->n_seats, recipe->rule_set);
  generator = ajul_generator_last_round_wins (generator);
  generator = ajul_generator_single_solution (generator);
  generator = ajul_generator_not_greedy (generator);
  generator = ajul_generator_graded (generator, recipe->difficulty);
  generator = ajul_generator_played_out (generator);
  generator = ajul_generator_themed (generator, recipe->theme);

  if (!ajul_generator_next (generator, &puzzle, cancellable, error))
    return NULL;

  return g_memdup2 (&puzzle, sizeof puzzle);
}

static AjulPuzzle *
make_mid_game (AjulJob *job, GError **error)
{
  const AjulPuzzleRecipe *recipe = job->data;
  AjulJudge judge = { NULL, ajul_judge_get_limits (job->source), job->cancellable };
  g_autoptr (AjulAnalyst) analyst = NULL;
  g_autoptr (AjulGenerator) generator = NULL;
  AjulPuzzle puzzle;

  rules_position_init (&puzzle.position, recipe->n_seats, recipe->rule_set, 0);
  judge.analyst = analyst =
    ajul_coach_load_solo (job->source, &puzzle.position, job->cancellable, error);
  if (analyst == NULL)
    return NULL;

  generator = ajul_generator_self_play (recipe->seed, recipe->n_seats, recipe->rule_set);
  generator = ajul_generator_mid_game (generator, &judge, recipe->motif);
  generator = ajul_generator_best_moves (generator, &judge);
  generator = ajul_generator_not_greedy (generator);
  generator = ajul_generator_with_motif (generator, recipe->motif);
  generator = ajul_generator_graded (generator, recipe->difficulty);

  if (!ajul_generator_next (generator, &puzzle, job->cancellable, error))
    return NULL;

  return g_memdup2 (&puzzle, sizeof puzzle);
}

static gpointer
make (AjulJob *job, GError **error)
{
  const AjulPuzzleRecipe *recipe = job->data;

  return recipe->motif != AJUL_MOTIF_NONE ? make_mid_game (job, error)
                                          : ajul_puzzle_make (recipe, job->cancellable, error);
}

void
ajul_coach_puzzle_async (AjulCoach *self,
                         const AjulPuzzleRecipe *recipe,
                         GCancellable *cancellable,
                         GAsyncReadyCallback callback,
                         gpointer user_data)
{
  ajul_work_start ((AjulWork){ make, g_free, g_free }, self, g_memdup2 (recipe, sizeof *recipe),
                   cancellable, callback, user_data);
}

static int
compare_losses (gconstpointer a, gconstpointer b)
{
  double first = (*(const AjulReviewStep *const *) a)->verdict.loss;
  double second = (*(const AjulReviewStep *const *) b)->verdict.loss;

  return (first < second) - (first > second);
}

GArray *
ajul_review_list_mistakes (const AjulReview *self, guint seats)
{
  g_autoptr (GPtrArray) steps = g_ptr_array_new ();
  GArray *mistakes = g_array_new (FALSE, FALSE, sizeof (AjulMistake));

  for (guint i = 0; i < self->n_steps; i++) {
    if (ajul_review_step_is_marked (&self->steps[i], seats))
      g_ptr_array_add (steps, &self->steps[i]);
  }
  g_ptr_array_sort (steps, compare_losses);

  for (guint i = 0; i < steps->len; i++) {
    const AjulReviewStep *step = steps->pdata[i];
    AjulMistake mistake = { step->before->position, step->verdict.move };

    g_array_append_val (mistakes, mistake);
  }

  return mistakes;
}

static gpointer
collect_mistakes (AjulJob *job, GError **error)
{
  const MistakesRequest *request = job->data;
  GPtrArray *puzzles = g_ptr_array_new_with_free_func (g_free);
  AjulJudge judge = { NULL, ajul_judge_get_limits (job->source), job->cancellable };
  g_autoptr (AjulAnalyst) analyst = NULL;
  g_autoptr (AjulGenerator) generator = NULL;
  AjulPuzzle puzzle;

  if (request->mistakes->len > 0)
    judge.analyst = analyst = ajul_coach_load_solo (
      job->source, &g_array_index (request->mistakes, AjulMistake, 0).position, job->cancellable,
      error);
  if (analyst == NULL)
    return puzzles;

  generator = ajul_generator_mistakes (request->mistakes);
  generator = ajul_generator_best_moves (generator, &judge);
  generator = ajul_generator_themed (generator, AJUL_THEME_ANY);
  generator = ajul_generator_graded (generator, AJUL_DIFFICULTY_ANY);

  while (puzzles->len < request->max_puzzles
         && ajul_generator_next (generator, &puzzle, job->cancellable, error))
    g_ptr_array_add (puzzles, g_memdup2 (&puzzle, sizeof puzzle));

  return puzzles;
}

static void
mistakes_request_free (gpointer data)
{
  g_array_unref (((MistakesRequest *) data)->mistakes);
  g_free (data);
}

void
ajul_coach_mistakes_async (AjulCoach *self,
                           GArray *mistakes,
                           guint max_puzzles,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer user_data)
{
  MistakesRequest request = { g_array_ref (mistakes), max_puzzles };
  AjulWork work = { collect_mistakes, mistakes_request_free, (GDestroyNotify) g_ptr_array_unref };

  ajul_work_start (work, self, g_memdup2 (&request, sizeof request), cancellable, callback,
                   user_data);
}

gboolean
ajul_puzzle_is_solution (const AjulPuzzle *self, RulesMove move)
{
  for (int i = 0; i < self->n_solutions; i++) {
    if (self->solutions[i] == move)
      return TRUE;
  }

  return FALSE;
}

gboolean
ajul_puzzle_matches (const AjulPuzzle *self, AjulDifficulty difficulty, AjulTheme theme)
{
  return (difficulty == AJUL_DIFFICULTY_ANY || self->difficulty == difficulty)
         && (theme == AJUL_THEME_ANY || (self->themes >> theme & 1) != 0);
}

AjulRecord *
ajul_puzzle_to_record (const AjulPuzzle *self, gboolean with_solution)
{
  AjulRecord *record = ajul_record_new (&self->position);

  /* A record is the same in every locale. */
  record->title = g_strdup_printf ("Seat %d to %s (%s)", self->position.seat + 1,
                                   self->kind == AJUL_PUZZLE_WIN ? "move and win this last round"
                                                                 : "find the best move",
                                   ajul_difficulty_get_name (self->difficulty));

  for (int i = 0; with_solution && i < self->comparison.better.length; i++) {
    AjulEvent event = { AJUL_EVENT_MOVE, record->current->snapshot->position.seat,
                        self->comparison.better.moves[i] };

    record->current = ajul_node_follow (record->current, &event);
  }

  return record;
}

const char *
ajul_puzzle_get_task (const AjulPuzzle *self)
{
  if (self->kind == AJUL_PUZZLE_WIN)
    return _("This is the last round. Win the game against the best defence.");

  switch (self->motif) {
  case AJUL_MOTIF_DENIAL:
    return _("Find the best move. Look at what the others need.");
  case AJUL_MOTIF_FLOOR:
    return _("Find the best move. Look at who gets the last tiles.");
  case AJUL_MOTIF_MARKER:
    return _("Find the best move. Think of who starts the next round.");
  default:
    return _("Find the move that was missed in the game.");
  }
}

const char *
ajul_difficulty_get_label (AjulDifficulty difficulty)
{
  return g_dpgettext2 (NULL, "puzzle difficulty", difficulties[difficulty].label);
}

const char *
ajul_theme_get_label (AjulTheme theme)
{
  return g_dpgettext2 (NULL, "puzzle theme", themes[theme].label);
}

const char *
ajul_difficulty_get_name (AjulDifficulty difficulty)
{
  return difficulties[difficulty].name;
}

const char *
ajul_theme_get_name (AjulTheme theme)
{
  return themes[theme].name;
}

const char *
ajul_motif_get_label (AjulMotif motif)
{
  return g_dpgettext2 (NULL, "kind of puzzle", motifs[motif].label);
}

const char *
ajul_motif_get_name (AjulMotif motif)
{
  return motifs[motif].name;
}
