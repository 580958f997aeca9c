/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/coach/progress/ajul-statistics-groups.h"

#include <glib/gi18n.h>

#include "ui/coach/ajul-coaching.h"
#include "ui/widgets/ajul-chart.h"
#include "ui/widgets/ajul-emblem.h"

enum {
  MARGIN = 12,
  RECENT_GAMES = 10,
  MOST_POINTS = 40, /* of a trend's chart */
  MOST_OPPONENTS = 100,
};

/* A group takes markup, and so none of the players' text. */
static AdwPreferencesGroup *
new_group (const char *title, const char *description)
{
  g_autofree char *safe_title = g_markup_escape_text (title, -1);
  g_autofree char *safe_description = g_markup_escape_text (description, -1);

  return g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", safe_title, "description",
                       safe_description, NULL);
}

static AdwActionRow *
add_row (AdwPreferencesGroup *group, const char *title, const char *subtitle)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);

  g_object_set (row, "title", title, "subtitle", subtitle, NULL);
  adw_preferences_group_add (group, GTK_WIDGET (row));

  return row;
}

static void
add_bar (AdwActionRow *row, double share)
{
  adw_action_row_add_suffix (
    row, g_object_new (GTK_TYPE_PROGRESS_BAR, "fraction", CLAMP (share, 0, 1), "valign",
                       GTK_ALIGN_CENTER, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                       "css-classes", (const char *[]){ "horizontal", "share", NULL }, NULL));
}

static void
add_button (AdwPreferencesGroup *group, const char *label, const char *action)
{
  GtkWidget *button = ajul_coaching_new_button (label);

  g_object_set (button, "margin-top", MARGIN, "halign", GTK_ALIGN_CENTER, "action-target",
                g_variant_new_string (action), "action-name", "statistics.leave", NULL);
  adw_preferences_group_add (group, button);
}

static AjulChart *
add_chart (AdwPreferencesGroup *group, const char *label, const double *values, guint n_values)
{
  AjulChart *chart = g_object_new (AJUL_TYPE_CHART, "margin-top", MARGIN, "margin-bottom", MARGIN,
                                   "margin-start", MARGIN, "margin-end", MARGIN, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (chart), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  ajul_chart_add_series (chart, 0, NULL, values, n_values);
  adw_preferences_group_add (group, g_object_new (ADW_TYPE_BIN, "child", chart, "css-classes",
                                                  (const char *[]){ "card", NULL }, NULL));

  return chart;
}

GtkWidget *
ajul_statistics_group_rating (AjulRating *rating)
{
  guint n_games;
  const AjulRatedGame *games = ajul_rating_get_history (rating, &n_games);
  g_autofree double *values = g_new (double, n_games + 1);
  g_autofree char *title = g_strdup_printf (_("Rating %d"), ajul_rating_get_value (rating));
  g_autofree char *summary = NULL;
  AdwPreferencesGroup *group;
  int best = 0;

  if (n_games == 0) {
    group = new_group (_("No Rated Games Yet"),
                          _("Each rated game is against the level nearest to your strength"));
    add_button (group, _("Play a _Rated Game"), "rated-game");
    return GTK_WIDGET (group);
  }

  for (guint i = 0; i <= n_games; i++) {
    int point = i == 0 ? games[0].before : games[i - 1].after;

    values[i] = point;
    best = MAX (best, point);
  }

  summary = g_strdup_printf (ngettext ("After %u rated game. Your highest was %d.",
                                       "After %u rated games. Your highest was %d.", n_games),
                             n_games, best);
  group = new_group (title, summary);
  ajul_chart_set_first_number (
    add_chart (group, _("Chart of your rating after each game"), values, n_games + 1), 0);

  return GTK_WIDGET (group);
}

static const char *
describe_habit (AjulPart part)
{
  switch (part) {
  case AJUL_PART_WALL:
    return _("Your costliest mistakes miss points on the wall.");
  case AJUL_PART_FLOOR:
    return _("Your costliest mistakes put tiles on your floor.");
  case AJUL_PART_BONUS:
    return _("Your costliest mistakes miss bonuses.");
  case AJUL_PART_OTHERS:
    return _("Your costliest mistakes leave the others what they need.");
  case AJUL_PART_LATER:
    return _("Your costliest mistakes leave you badly placed for later rounds.");
  default:
    return _("Your costliest mistakes give the others good replies.");
  }
}

GtkWidget *
ajul_statistics_group_mistakes (const AjulStatistics *statistics)
{
  AjulPart worst = ajul_statistics_find_costliest (statistics);
  g_autofree char *action = g_strdup_printf ("deck-of(%d)", worst);
  AdwPreferencesGroup *group;

  if (worst == AJUL_N_PARTS)
    return NULL;

  group = new_group (_("Mistakes"), describe_habit (worst));
  for (AjulPart part = 0; part < AJUL_N_PARTS; part++) {
    const AjulCost *cost = &statistics->costs[part];
    g_autofree char *text =
      g_strdup_printf (ngettext ("%1$u mistake, %2$.1f points a game",
                                 "%1$u mistakes, %2$.1f points a game", cost->count),
                       cost->count, cost->points / MAX (statistics->n_reviewed, 1));

    if (cost->count > 0)
      add_bar (add_row (group, ajul_part_get_label (part), text),
               cost->points / statistics->costs[worst].points);
  }
  add_button (group, _("_Practise the Costliest Kind"), action);

  return GTK_WIDGET (group);
}

static double
average (const GArray *values, guint from, guint to)
{
  double sum = 0;

  for (guint i = from; i < to; i++)
    sum += g_array_index (values, double, i);

  return sum / (to - from);
}

static char *
describe_trend (const GArray *values)
{
  guint n = values->len;

  if (n < 2 * RECENT_GAMES)
    return g_strdup_printf (ngettext ("%1$.1f in %2$u game", "%1$.1f on average in %2$u games", n),
                            average (values, 0, n), n);

  return g_strdup_printf (_("%1$.1f on average in your last ten games, and %2$.1f before"),
                             average (values, n - RECENT_GAMES, n),
                             average (values, 0, n - RECENT_GAMES));
}

GtkWidget *
ajul_statistics_group_trend (const AjulStatistics *statistics, AjulTrend trend)
{
  static const char *const titles[AJUL_N_TRENDS] = {
    [AJUL_TREND_SCORE] = N_ ("Final Score"),
    [AJUL_TREND_FLOOR] = N_ ("Points Lost on the Floor"),
    [AJUL_TREND_LOSS] = N_ ("Average Loss per Move"),
  };
  const GArray *values = statistics->trends[trend];
  guint n_points = MIN (values->len, MOST_POINTS);
  g_autofree char *summary = NULL;
  double points[MOST_POINTS];
  AdwPreferencesGroup *group;

  if (n_points == 0)
    return NULL;

  for (guint i = 0; i < n_points; i++)
    points[i] = average (values, i * values->len / n_points, (i + 1) * values->len / n_points);

  summary = describe_trend (values);
  group = new_group (_(titles[trend]), summary);
  if (n_points > 1)
    add_chart (group, summary, points, n_points);

  return GTK_WIDGET (group);
}

static char *
describe_results (AjulResults results)
{
  /* Translators: numbers of games. */
  return g_strdup_printf (_("Won: %u · Shared: %u · Lost: %u"), results.won, results.shared,
                             results.lost);
}

static AdwActionRow *
add_results (AdwPreferencesGroup *group, const char *title, AjulResults results)
{
  g_autofree char *text = describe_results (results);
  AdwActionRow *row = add_row (group, title, text);

  add_bar (row, (results.won + results.shared / 2.0) / MAX (ajul_results_count (results), 1));

  return row;
}

GtkWidget *
ajul_statistics_group_levels (const AjulStatistics *statistics)
{
  AdwPreferencesGroup *group;

  if (ajul_results_count (statistics->all) == 0)
    return NULL;

  group = new_group (_("Results"), "");
  add_results (group, _("All games"), statistics->all);

  for (int level = 1; level <= AJUL_N_LEVELS; level++) {
    /* Translators: the name of a computer player, and its rating. */
    g_autofree char *title = g_strdup_printf (_("%s (rated %d)"), ajul_level_get_name (level),
                                                 ajul_level_get_elo (level));

    if (ajul_results_count (statistics->levels[level]) > 0)
      adw_action_row_add_prefix (add_results (group, title, statistics->levels[level]),
                                 ajul_emblem_new (level));
  }

  return GTK_WIDGET (group);
}

GtkWidget *
ajul_statistics_group_others (const AjulStatistics *statistics)
{
  AdwPreferencesGroup *group;

  if (statistics->others->len == 0)
    return NULL;

  group = new_group (_("People and Other Players"),
                        _("You win against someone by finishing ahead of them."));
  for (guint i = 0; i < MIN (statistics->others->len, MOST_OPPONENTS); i++) {
    const AjulOpponent *opponent = &g_array_index (statistics->others, AjulOpponent, i);

    add_results (group, opponent->name, opponent->results);
  }

  return GTK_WIDGET (group);
}

GtkWidget *
ajul_statistics_group_puzzles (const AjulStatistics *statistics)
{
  const AjulStanding *standing = &statistics->puzzles;
  g_autofree char *title = g_strdup_printf (_("Rating %d"), standing->rating);
  g_autofree char *text = g_strdup_printf (
    /* Translators: numbers of puzzles. A streak is of those solved at the first try. */
    _("Solved: %1$u of %2$u · Streak: %3$u · Best streak: %4$u"), standing->n_solved,
       standing->n_tried, standing->streak, standing->best_streak);
  AdwPreferencesGroup *group;

  if (standing->n_tried == 0)
    return NULL;

  group = new_group (_("Puzzles"), "");
  add_row (group, title, text);

  return GTK_WIDGET (group);
}
