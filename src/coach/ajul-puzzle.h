/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/ajul-review.h"

G_BEGIN_DECLS

typedef enum {
  AJUL_PUZZLE_WIN,       /* win this last round outright, against any defence; proved */
  AJUL_PUZZLE_BEST_MOVE, /* find the move that the analyst likes best */
} AjulPuzzleKind;

typedef enum {
  AJUL_DIFFICULTY_ANY, /* not graded, or not asked for */
  AJUL_DIFFICULTY_EASY,
  AJUL_DIFFICULTY_MEDIUM,
  AJUL_DIFFICULTY_HARD,
  AJUL_N_DIFFICULTIES,
} AjulDifficulty;

typedef enum {
  AJUL_THEME_ANY,
  AJUL_THEME_BONUS,     /* the solver completes a row, a column or a colour on the way */
  AJUL_THEME_DENIAL,    /* the first move takes tiles that another seat needs */
  AJUL_THEME_FLOOR,     /* it forces tiles onto another seat's floor */
  AJUL_THEME_SACRIFICE, /* it drops tiles that one of the solver's lines could take */
  AJUL_N_THEMES,
} AjulTheme;

/* What the solution of a mid-game puzzle is good for. */
typedef enum {
  AJUL_MOTIF_NONE,
  AJUL_MOTIF_DENIAL, /* it keeps another seat from filling a line */
  AJUL_MOTIF_FLOOR,  /* it makes another seat pay for the floor */
  AJUL_MOTIF_MARKER, /* it takes the marker, which the obvious move would not get */
  AJUL_N_MOTIFS,
} AjulMotif;

/* Plain data: copy it by assignment. The seat to move is the solver. */
typedef struct {
  AjulPuzzleKind kind;
  RulesPosition position;
  int n_solutions; /* the first moves that solve it, twin factories included */
  RulesMove solutions[RULES_MAX_MOVES];
  /* The first solution with the best play after it, against the mistake or the obvious move. */
  AjulComparison comparison;
  RulesMove mistake; /* what was played in the game that it comes from, or RULES_NO_MOVE */
  guint themes;      /* bit t is set for each AjulTheme that it has */
  AjulDifficulty difficulty;
  AjulMotif motif;
} AjulPuzzle;

/* Names a "win this last round" puzzle, which is the same on every machine and in every release;
 * or, with a motif in place of the theme, a mid-game one, which depends on the analyst.
 */
typedef struct {
  guint64 seed;
  int n_seats;
  RulesSet rule_set;
  AjulDifficulty difficulty;
  AjulTheme theme;
  AjulMotif motif;
} AjulPuzzleRecipe;

/* The daily puzzle of the calendar day of @date, in its own time zone. */
AjulPuzzleRecipe ajul_puzzle_recipe_for_day (GDateTime *date);

/* Makes the puzzle of a @recipe with no motif; no analyst is needed. Free it with g_free(). */
AjulPuzzle *
ajul_puzzle_make (const AjulPuzzleRecipe *recipe, GCancellable *cancellable, GError **error);

/* The same for any recipe, and for ajul_work_finish(). */
void ajul_coach_puzzle_async (AjulCoach *self,
                              const AjulPuzzleRecipe *recipe,
                              GCancellable *cancellable,
                              GAsyncReadyCallback callback,
                              gpointer user_data);

/* A move that a review has marked. Plain data. */
typedef struct {
  RulesPosition position;
  RulesMove move;
} AjulMistake;

/* The marked moves of @seats, a bit for each, as AjulMistake with the worst first. */
GArray *ajul_review_list_mistakes (const AjulReview *self, guint seats);

/* Makes puzzles of the first @mistakes that are fit for it, @max_puzzles at most, for
 * ajul_work_finish() to give as a GPtrArray of AjulPuzzle. It may be empty.
 */
void ajul_coach_mistakes_async (AjulCoach *self,
                                GArray *mistakes,
                                guint max_puzzles,
                                GCancellable *cancellable,
                                GAsyncReadyCallback callback,
                                gpointer user_data);

gboolean ajul_puzzle_is_solution (const AjulPuzzle *self, RulesMove move);
gboolean ajul_puzzle_matches (const AjulPuzzle *self, AjulDifficulty difficulty, AjulTheme theme);

/* A record that starts from the puzzle, with its line as the moves if @with_solution. */
AjulRecord *ajul_puzzle_to_record (const AjulPuzzle *self, gboolean with_solution);

/* Translated: a sentence that sets the task, and labels that stand alone. */
const char *ajul_puzzle_get_task (const AjulPuzzle *self);
const char *ajul_difficulty_get_label (AjulDifficulty difficulty);
const char *ajul_theme_get_label (AjulTheme theme);
const char *ajul_motif_get_label (AjulMotif motif);

/* "easy", "denial": the same in every locale. */
const char *ajul_difficulty_get_name (AjulDifficulty difficulty);
const char *ajul_theme_get_name (AjulTheme theme);
const char *ajul_motif_get_name (AjulMotif motif);

G_END_DECLS
