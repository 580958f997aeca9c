/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <stdio.h>

#include "cli/ajul-cli-review.h"
#include "cli/ajul-cli.h"
#include "coach/ajul-puzzle.h"
#include "rules/notation.h"
#include "store/record/ajul-record-writer.h"

typedef struct {
  char *seed;
  char *date;
  char *seats;
  char *wall;
  char *factories;
  char *difficulty;
  char *theme;
  char *motif;
  char *from;
  char *seat;
  char *coach;
  gboolean solution;
} Options;

static void
options_clear (Options *options)
{
  char *texts[] = { options->seed,       options->date,      options->seats, options->wall,
                    options->difficulty, options->theme,     options->from,  options->seat,
                    options->coach,      options->factories, options->motif };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    g_free (texts[i]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, options_clear)

static int
print_puzzle (const AjulPuzzle *puzzle, const Options *options)
{
  g_autoptr (AjulRecord) record = ajul_puzzle_to_record (puzzle, options->solution);
  g_autofree char *text = ajul_record_write (record, AJUL_WRITE_ALL);

  /* A failure to write shows when the output is flushed. */
  (void) fputs (text, stdout);

  return AJUL_EXIT_SUCCESS;
}

/* Today for NULL. */
static GDateTime *
read_date (const char *text)
{
  g_autofree char *noon = NULL;

  if (text == NULL)
    return g_date_time_new_now_local ();

  noon = g_strconcat (text, "T12:00:00Z", NULL);

  return g_date_time_new_from_iso8601 (noon, NULL);
}

static int
read_kind (const Options *options, AjulPuzzleRecipe *recipe)
{
  while (options->difficulty != NULL
         && g_ascii_strcasecmp (options->difficulty, ajul_difficulty_get_name (recipe->difficulty))
              != 0) {
    if (++recipe->difficulty == AJUL_N_DIFFICULTIES)
      /* Translators: the words in quotes are typed in English. */
      return ajul_cli_usage (_("The difficulty must be “easy”, “medium” or “hard”."));
  }

  while (options->theme != NULL
         && g_ascii_strcasecmp (options->theme, ajul_theme_get_name (recipe->theme)) != 0) {
    if (++recipe->theme == AJUL_N_THEMES)
      /* Translators: the words in quotes are typed in English. */
      return ajul_cli_usage (_("The theme must be “bonus”, “denial”, “floor” or “sacrifice”."));
  }

  if (options->motif == NULL)
    return AJUL_EXIT_SUCCESS;
  if (options->theme != NULL || options->from != NULL)
    return ajul_cli_usage (_("--theme and --from do not go with --mid-game."));

  do {
    if (++recipe->motif == AJUL_N_MOTIFS)
      /* Translators: the words in quotes are typed in English. */
      return ajul_cli_usage (_("A mid-game puzzle is about “denial”, “floor” or “marker”."));
  } while (g_ascii_strcasecmp (options->motif, ajul_motif_get_name (recipe->motif)) != 0);

  return AJUL_EXIT_SUCCESS;
}

static int
print_from_recipe (const Options *options, AjulPuzzleRecipe *recipe)
{
  g_autofree AjulPuzzle *puzzle = NULL;
  g_autoptr (AjulCoach) coach = NULL;
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GError) error = NULL;
  guint64 n_seats = (guint64) recipe->n_seats;

  if (options->seat != NULL || (options->coach != NULL && options->motif == NULL))
    return ajul_cli_usage (
      _("--seat goes only with --from, and --coach with that or --mid-game."));
  if (options->seed != NULL && options->date != NULL)
    return ajul_cli_usage (_("Give a seed or a date, not both."));
  if (!ajul_cli_read_number ("--seed", options->seed, 0, G_MAXUINT64, &recipe->seed)
      || !ajul_cli_read_number ("--seats", options->seats, RULES_MIN_SEATS, RULES_MAX_SEATS,
                                &n_seats)
      || !ajul_cli_read_rule_set (options->wall, options->factories, &recipe->rule_set))
    return AJUL_EXIT_USAGE;

  recipe->n_seats = (int) n_seats;
  coach = ajul_cli_review_create_coach (options->coach);
  if (coach == NULL)
    return AJUL_EXIT_USAGE;

  ajul_coach_puzzle_async (coach, recipe, NULL, ajul_cli_keep_result_cb, &result);
  ajul_cli_wait (&result);
  puzzle = ajul_work_finish (result, &error);

  return puzzle != NULL ? print_puzzle (puzzle, options) : ajul_cli_fail ("%s", error->message);
}

static int
print_worst_mistake (AjulCoach *coach,
                     AjulReview *review,
                     guint seats,
                     const Options *options,
                     const AjulPuzzleRecipe *wanted)
{
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GArray) mistakes = ajul_review_list_mistakes (review, seats);
  g_autoptr (GPtrArray) puzzles = NULL;
  g_autoptr (GError) error = NULL;

  ajul_coach_mistakes_async (coach, mistakes, mistakes->len, NULL, ajul_cli_keep_result_cb,
                             &result);
  ajul_cli_wait (&result);
  puzzles = ajul_work_finish (result, &error);
  if (puzzles == NULL)
    return ajul_cli_fail ("%s", error->message);

  for (guint i = 0; i < puzzles->len; i++) {
    if (ajul_puzzle_matches (puzzles->pdata[i], wanted->difficulty, wanted->theme))
      return print_puzzle (puzzles->pdata[i], options);
  }

  return ajul_cli_fail (_("No mistake in this game makes such a puzzle."));
}

static int
print_from_game (const Options *options, const AjulPuzzleRecipe *wanted)
{
  g_autoptr (AjulCoach) coach = NULL;
  g_autoptr (AjulRecord) record = NULL;
  g_autoptr (AjulReview) review = NULL;
  guint64 seat = 0;

  if (options->seed != NULL || options->date != NULL || options->seats != NULL
      || options->wall != NULL || options->factories != NULL)
    return ajul_cli_usage (
      _("--seed, --date, --seats, --wall and --factories do not go with --from."));

  coach = ajul_cli_review_create_coach (options->coach);
  if (coach == NULL)
    return AJUL_EXIT_USAGE;

  record = ajul_cli_record_load (options->from);
  if (record == NULL)
    return AJUL_EXIT_FAILURE;
  if (!ajul_cli_read_number ("--seat", options->seat, 1, (guint64) ajul_record_get_n_seats (record),
                             &seat))
    return AJUL_EXIT_USAGE;

  review = ajul_cli_review_run (coach, record, NULL);
  if (review == NULL)
    return AJUL_EXIT_FAILURE;

  return print_worst_mistake (coach, review, seat > 0 ? 1U << (seat - 1) : ~0U, options, wanted);
}

int
ajul_cli_puzzle (int argc, char **argv)
{
  g_auto (Options) options = { 0 };
  const GOptionEntry entries[] = {
    { "seed", 0, 0, G_OPTION_ARG_STRING, &options.seed, N_ ("Make puzzle number N"), "N" },
    { "date", 0, 0, G_OPTION_ARG_STRING, &options.date, N_ ("Make the daily puzzle of this day"),
      N_ ("YYYY-MM-DD") },
    { "seats", 0, 0, G_OPTION_ARG_STRING, &options.seats, N_ ("Use a table of 2, 3 or 4 seats"),
      "N" },
    AJUL_CLI_RULE_SET_ENTRIES (&options.wall, &options.factories),
    { "difficulty", 0, 0, G_OPTION_ARG_STRING, &options.difficulty, N_ ("Ask for a difficulty"),
      "easy|medium|hard" },
    { "theme", 0, 0, G_OPTION_ARG_STRING, &options.theme, N_ ("Ask for a theme"),
      "bonus|denial|floor|sacrifice" },
    { "mid-game", 0, 0, G_OPTION_ARG_STRING, &options.motif,
      N_ ("Make a mid-game puzzle about this"), "denial|floor|marker" },
    { "solution", 0, 0, G_OPTION_ARG_NONE, &options.solution,
      N_ ("Include the solution, with the best defence"), NULL },
    { "from", 0, 0, G_OPTION_ARG_FILENAME, &options.from,
      N_ ("Make a puzzle of the worst mistake in this record"), N_ ("FILE") },
    /* Translators: "seat" is whoever plays there, not the place. */
    { "seat", 0, 0, G_OPTION_ARG_STRING, &options.seat, N_ ("Take only the mistakes of seat N"),
      "N" },
    { "coach", 0, 0, G_OPTION_ARG_FILENAME, &options.coach, N_ ("Ask this analyst, not master"),
      N_ ("PLAYER") },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GDateTime) date = NULL;
  AjulPuzzleRecipe recipe;

  if (!ajul_cli_parse (&argc, &argv, NULL,
                       _("Print a puzzle as a record. With no option, it is today’s."), entries))
    return AJUL_EXIT_USAGE;
  if (argc > 1)
    return ajul_cli_usage (_("This command takes only options, not “%s”."), argv[1]);

  date = read_date (options.date);
  if (date == NULL)
    return ajul_cli_usage (_("“%s” is not a date such as 2027-01-31."), options.date);

  recipe = ajul_puzzle_recipe_for_day (date);
  if (read_kind (&options, &recipe) != AJUL_EXIT_SUCCESS)
    return AJUL_EXIT_USAGE;

  return options.from != NULL ? print_from_game (&options, &recipe)
                              : print_from_recipe (&options, &recipe);
}
