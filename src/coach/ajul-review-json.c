/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <json-glib/json-glib.h>
#include <math.h>

#include "coach/ajul-review.h"
#include "coach/why/ajul-reasons.h"
#include "rules/notation.h"

/* The numbers are printed directly, as json-glib writes 0.1 with 17 digits. */

static void
append_points (GString *json, double points)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  /* Adding 0 turns -0 into 0. */
  g_string_append (json,
                   g_ascii_formatd (text, sizeof text, "%.2f", round (points * 100) / 100 + 0));
}

static void
begin_item (GString *json)
{
  if (json->str[json->len - 1] != '[')
    g_string_append_c (json, ',');
}

static void
append_by_seat (GString *json, const double *points, int n_seats)
{
  g_string_append_c (json, '[');
  for (int seat = 0; seat < n_seats; seat++) {
    begin_item (json);
    append_points (json, points[seat]);
  }
  g_string_append_c (json, ']');
}

/* The moves after the first. */
static void
append_line (GString *json, const char *key, const AjulLine *line)
{
  char move[RULES_MOVE_TEXT_SIZE];

  g_string_append_printf (json, ",\"%s\":[", key);
  for (int i = 1; i < line->length; i++) {
    begin_item (json);
    g_string_append_printf (json, "\"%s\"", rules_move_write (line->moves[i], move));
  }
  g_string_append_c (json, ']');
}

static void
append_reason (GString *json, const AjulReviewStep *step, const AjulRecord *record)
{
  AjulComparison comparison = ajul_verdict_compare (&step->verdict);
  g_autofree char *why = ajul_explain_worse (&step->before->position, &comparison, record);
  g_autoptr (JsonNode) node = json_node_init_string (json_node_alloc (), why);
  g_autofree char *quoted = json_to_string (node, FALSE);
  double parts[AJUL_N_PARTS];

  ajul_comparison_split (&comparison, &step->before->position, parts);
  g_string_append (json, ",\"parts\":");
  for (AjulPart part = 0; part < AJUL_N_PARTS; part++) {
    g_string_append_printf (json, "%c\"%s\":", part == 0 ? '{' : ',', ajul_part_get_name (part));
    append_points (json, parts[part]);
  }
  g_string_append_c (json, '}');

  append_line (json, "line", &comparison.worse);
  append_line (json, "best_line", &comparison.better);
  g_string_append_printf (json, ",\"why\":%s", quoted);
}

static void
append_move (GString *json, const AjulReviewStep *step, const AjulRecord *record)
{
  char move[RULES_MOVE_TEXT_SIZE];
  char best[RULES_MOVE_TEXT_SIZE];

  begin_item (json);
  g_string_append_printf (
    json, "{\"seat\":%d,\"move\":\"%s\",\"best\":\"%s\",\"loss\":", step->after->event.seat + 1,
    rules_move_write (step->verdict.move, move), rules_move_write (step->verdict.best, best));
  append_points (json, step->verdict.loss);
  if (step->verdict.mark != AJUL_MARK_NONE)
    append_reason (json, step, record);
  g_string_append_c (json, '}');
}

static void
append_deal (GString *json, const AjulReviewStep *step, int n_seats)
{
  begin_item (json);
  g_string_append_printf (json, "{\"round\":%d,\"luck\":", step->after->position.round);
  append_by_seat (json, step->luck, n_seats);
  g_string_append_c (json, '}');
}

static void
append_seat (GString *json, const AjulReviewSeat *summary, int seat)
{
  begin_item (json);
  g_string_append_printf (json, "{\"seat\":%d,\"average_loss\":", seat + 1);
  append_points (json, summary->average_loss);
  g_string_append_printf (json, ",\"inaccuracies\":%u,\"mistakes\":%u,\"blunders\":%u,\"luck\":",
                          summary->marks[AJUL_MARK_INACCURACY], summary->marks[AJUL_MARK_MISTAKE],
                          summary->marks[AJUL_MARK_BLUNDER]);
  append_points (json, summary->luck);
  g_string_append_c (json, '}');
}

char *
ajul_review_to_json (const AjulReview *self, const AjulRecord *record)
{
  g_autoptr (GString) moves = g_string_new ("[");
  g_autoptr (GString) leads = g_string_new ("[");
  g_autoptr (GString) deals = g_string_new ("[");
  g_autoptr (GString) seats = g_string_new ("[");

  for (guint i = 0; i < self->n_steps; i++) {
    const AjulReviewStep *step = &self->steps[i];

    if (step->after->event.kind == AJUL_EVENT_DEAL) {
      append_deal (deals, step, self->n_seats);
    } else {
      append_move (moves, step, record);
      begin_item (leads);
      append_by_seat (leads, step->leads, self->n_seats);
    }
  }

  for (int seat = 0; seat < self->n_seats; seat++)
    append_seat (seats, &self->seats[seat], seat);

  return g_strdup_printf ("{\"moves\":%s],\"leads\":%s],\"deals\":%s],\"seats\":%s]}", moves->str,
                          leads->str, deals->str, seats->str);
}
