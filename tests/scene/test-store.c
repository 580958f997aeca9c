/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fixture.h"
#include "game/ajul-record.h"
#include "rules/ending.h"
#include "scene/preview.h"

static void
assert_at_rest (const Scene *scene)
{
  for (int i = 0; i < RULES_N_TILES; i++) {
    const SceneSprite *sprite = &scene->sprites[i];

    g_assert_cmpint (scene->arrangement.kinds[sprite->location], ==, sprite->kind);
    g_assert_cmpint (sprite->layer, ==, SCENE_LAYER_RESTING);
    if (scene_place_area (sprite->location) == SCENE_AREA_OFF_BOARD)
      g_assert_cmpfloat (sprite->opacity, ==, 0);
    else
      g_assert_cmpmem (&sprite->rect, sizeof (SceneRect), &scene->anchors.rects[sprite->location],
                       sizeof (SceneRect));
  }
}

static void
play_actions (Scene *scene, const AjulSnapshot *before, const AjulSnapshot *after)
{
  g_autoptr (GArray) list = ajul_actions_new (before, after);
  const AjulAction *actions = &g_array_index (list, AjulAction, 0);

  for (guint first = 0, end = 0; first < list->len; first = end) {
    while (end < list->len && actions[end].pack == actions[first].pack)
      end++;
    scene_begin_pack (scene, &actions[first], end - first);
    scene_end_pack (scene);
  }
}

static int
sum_labels (const Scene *scene)
{
  int sum = 0;

  for (const SceneLabel *label = scene->labels; label < scene->labels + scene->n_labels; label++) {
    g_assert_cmpint (label->layer, ==,
                     label->kind >= SCENE_LABEL_LETTER ? SCENE_LAYER_RESTING : SCENE_LAYER_LABELS);
    sum += label->kind != SCENE_LABEL_COUNT ? label->points : 0;
  }

  return sum;
}

/* Watching a game and jumping to its end must leave the same table. */
static void
test_labels_add_up (void)
{
  RulesRandom random = { 5 };

  for (int game = 0; game < 6; game++) {
    g_autoptr (GPtrArray) history =
      g_ptr_array_new_with_free_func ((GDestroyNotify) ajul_snapshot_unref);
    g_autofree Scene *watched = NULL;
    g_autofree Scene *recalled = NULL;
    AjulSnapshot *last;
    RulesPosition start;
    int points = 0;

    rules_position_init (&start, RULES_MIN_SEATS + game % 3, game % RULES_N_SETS, 0);
    watched = fixture_scene_new (&start);
    last = ajul_snapshot_new_start (&start);
    g_ptr_array_add (history, last);
    while (!ajul_snapshot_is_finished (last)) {
      AjulSnapshot *next = fixture_play_on (last, &random);

      play_actions (watched, last, next);
      fixture_lay_out (watched, 1280, 800);
      assert_at_rest (watched);
      g_ptr_array_add (history, last = next);
    }

    recalled = fixture_scene_new (&last->position);
    scene_recall (recalled, &(AjulNode){ last });
    scene_update (recalled);

    for (int seat = 0; seat < start.n_seats; seat++)
      points += last->position.boards[seat].score + last->floor_paid[seat];
    g_assert_cmpint (sum_labels (watched), ==, points);
    g_assert_cmpint (sum_labels (recalled), ==, points);
  }
}

static void
test_deal_comes_from_the_bag (void)
{
  RulesRandom random = { 6 };
  g_autofree Scene *scene = NULL;
  RulesPosition position;
  int n_flying = 0;

  rules_position_init (&position, 2, RULES_WALL_COLOURED, 0);
  scene = fixture_scene_new (&position);
  rules_deal_random (&position, &random);
  g_assert_true (scene_move_tiles (scene, &position));

  /* A resize in mid-flight moves both ends of the flight. */
  scene->progress = 0.5;
  fixture_lay_out (scene, 500, 900);
  for (const SceneSprite *sprite = scene->sprites; sprite < scene->sprites + RULES_N_TILES;
       sprite++) {
    SceneRect bag = scene_heap_mouth (scene->anchors.rects[scene_part (SCENE_AREA_BAG, 0)]);
    ScenePoint halfway =
      scene_rect_centre (scene_rect_mix (bag, scene->anchors.rects[sprite->location], 0.5));

    if (sprite->layer == SCENE_LAYER_MOVING) {
      g_assert_cmpfloat_with_epsilon (scene_rect_centre (sprite->rect).x, halfway.x, 1);
      g_assert_cmpfloat_with_epsilon (scene_rect_centre (sprite->rect).y, halfway.y, 1);
      n_flying++;
    }
  }
  g_assert_cmpint (n_flying, ==, 20);

  scene_end_pack (scene);
  scene_update (scene);
  assert_at_rest (scene);
}

static void
test_last_move_is_marked (void)
{
  RulesPosition position =
    fixture_position ("coloured", "*/AAAB/CCCC/-/-/-", "0:-/A/-/-/-:" EMPTY_WALL ":- " EMPTY_BOARD);
  AjulEvent event = { AJUL_EVENT_MOVE, 0, fixture_move ("1A2") };
  g_autoptr (AjulSnapshot) before = ajul_snapshot_new_start (&position);
  g_autoptr (AjulSnapshot) after = ajul_snapshot_new_next (before, &event);
  g_autofree Scene *watched = fixture_scene_new (&position);
  g_autofree Scene *recalled = fixture_scene_new (&after->position);
  ScenePlace floor_line = scene_part (SCENE_AREA_ON_FLOOR, 0);

  play_actions (watched, before, after);
  scene_recall (recalled, &(AjulNode){ after, &(AjulNode){ before } });

  for (ScenePlace place = SCENE_NOWHERE; place < SCENE_N_PLACES; place++) {
    g_assert_cmpint (scene_trail_marks (&watched->trail, 1, place), ==,
                     place == scene_place (SCENE_AREA_ON_LINE, 0, 1, 0) || place == floor_line
                       || place == floor_line + 1);
    g_assert_cmpint (scene_trail_marks (&recalled->trail, 1, place), ==,
                     scene_trail_marks (&watched->trail, 1, place));
  }
  g_assert_cmpint (scene_trail_get_take (&recalled->trail, 1, 0)->move, ==, event.move);
  g_assert_cmpint (scene_trail_get_take (&recalled->trail, 1, 0)->n_taken, ==, 3);
}

static void
test_score_counts_up (void)
{
  RulesPosition position =
    fixture_position ("coloured", "*/A/-/-/-/-", EMPTY_BOARD " " EMPTY_BOARD);
  g_autofree Scene *scene = fixture_scene_new (&position);

  position.boards[1].score = 8;
  g_assert_true (scene_begin_pack (
    scene, &(AjulAction){ AJUL_ACTION_SCORE, .position = position, .seat = 1, .points = 8 }, 1));
  for (int step = 0; step <= 8; step++) {
    scene->progress = step / 8.0;
    g_assert_cmpint (scene_get_score (scene, 1), ==, step);
  }
}

static void
test_last_round (void)
{
  RulesPosition position = fixture_position (
    "coloured", "*/EEAA/-/-/-/-", "0:-/-/-/-/-:ABCD./...../...../...../.....:- " EMPTY_BOARD);
  g_autofree Scene *scene = fixture_scene_new (&position);

  g_assert_cmpint (rules_foresee_end (&scene->position), ==, RULES_END_NOT_IN_SIGHT);
  rules_play (&scene->position, fixture_move ("1E1"));
  g_assert_cmpint (rules_foresee_end (&scene->position), ==, RULES_END_CERTAIN);
}

/* The last blue tile decides: on an unfinished line it is lost to every wall row. */
static void
test_last_round_by_lost_colour (void)
{
  static const char *const walls[] = { "coloured", "grey" };

  for (gsize i = 0; i < G_N_ELEMENTS (walls); i++) {
    RulesPosition position = fixture_position (walls[i], "*/ABBB/CCCC/-/-/-",
                                               "0:-/A/AA/AAA/AAA:...../...../...../...../.....:- "
                                               "0:-/A/AA/AAA/AAAA:...../...../...../...../.....:-");
    g_autofree Scene *scene = fixture_scene_new (&position);
    static const struct {
      const char *move;
      bool is_last;
    } cases[] = { { "1A5", true }, { "1AF", false }, { "1A2", false }, { "1B1", false } };

    for (gsize j = 0; j < G_N_ELEMENTS (cases); j++) {
      scene->position = position;
      rules_play (&scene->position, fixture_move (cases[j].move));
      g_assert_cmpint (rules_foresee_end (&scene->position) == RULES_END_CERTAIN, ==,
                       cases[j].is_last);
    }
  }
}

/* Whoever is to move sees the take of each seat that has moved since, watching or coming later. */
static void
test_each_move_since_yours_is_marked (void)
{
  RulesRandom random = { 8 };
  g_autoptr (AjulRecord) record = NULL;
  g_autofree Scene *watched = NULL;
  RulesPosition start;

  rules_position_init (&start, RULES_MAX_SEATS, RULES_WALL_COLOURED, 0);
  record = ajul_record_new (&start);
  watched = fixture_scene_new (&start);

  for (AjulNode *node = record->root; !ajul_snapshot_is_finished (node->snapshot);) {
    g_autoptr (AjulSnapshot) next = fixture_play_on (node->snapshot, &random);
    int viewer = MAX (ajul_snapshot_get_seat_to_move (next), 0);
    RulesMove news[RULES_MAX_SEATS] = { RULES_NO_MOVE };
    gboolean is_last = TRUE;
    SceneTrail recalled;

    play_actions (watched, node->snapshot, next);
    node = ajul_node_append (node, next);
    scene_trail_recall (&recalled, node);

    for (const AjulNode *past = node; past != NULL; past = past->parent) {
      const AjulEvent *event = &past->snapshot->event;

      if (event->kind != AJUL_EVENT_MOVE)
        continue;
      if (news[event->seat] == RULES_NO_MOVE && (is_last || event->seat != viewer))
        news[event->seat] = event->move;
      if (event->seat == viewer)
        break;
      is_last = FALSE;
    }

    for (int seat = 0; seat < RULES_MAX_SEATS; seat++) {
      const SceneTake *take = scene_trail_get_take (&watched->trail, viewer, seat);

      g_assert_cmpuint (take != NULL ? take->move : RULES_NO_MOVE, ==, news[seat]);
    }
    for (ScenePlace place = SCENE_NOWHERE; place < SCENE_N_PLACES; place++)
      g_assert_cmpint (scene_trail_marks (&recalled, viewer, place), ==,
                       scene_trail_marks (&watched->trail, viewer, place));
  }
}

static int
count_labels (const Scene *scene, SceneLabelKind kind, int points)
{
  int count = 0;

  for (int i = 0; i < scene->n_labels; i++)
    count += scene->labels[i].kind == kind && scene->labels[i].points == points;

  return count;
}

static void
test_counts_and_letters (void)
{
  RulesPosition position =
    fixture_position ("coloured", "AAAC*/AABB/-/-/-/-", EMPTY_BOARD " " EMPTY_BOARD);
  g_autofree Scene *scene = fixture_scene_new (&position);

  g_assert_cmpint (scene->n_labels, ==, 2);
  g_assert_cmpint (count_labels (scene, SCENE_LABEL_COUNT, 3), ==, 1);
  g_assert_cmpint (count_labels (scene, SCENE_LABEL_COUNT, 1), ==, 1);

  fixture_type (scene, "1");
  scene_update (scene);
  g_assert_cmpint (count_labels (scene, SCENE_LABEL_LETTER, 0), ==, 4);
}

static SceneOutcomeKind
tap (Scene *scene, ScenePlace place)
{
  ScenePoint point = scene_rect_centre (scene->anchors.rects[place]);

  scene_handle (scene, &(SceneEvent){ SCENE_EVENT_PRESS, point });

  return scene_handle (scene, &(SceneEvent){ SCENE_EVENT_RELEASE, point }).kind;
}

static void
test_a_tap_enlarges_a_small_board (void)
{
  RulesPosition position =
    fixture_position ("coloured", "*/AABB/-/-/-/-", EMPTY_BOARD " " EMPTY_BOARD);
  g_autofree Scene *scene = fixture_scene_new (&position);
  ScenePlace other = scene_wall_cell (1, 0);

  g_assert_cmpint (tap (scene, other), ==, SCENE_OUTCOME_NONE);

  fixture_lay_out (scene, 350, 500);
  g_assert_cmpint (tap (scene, other), ==, SCENE_OUTCOME_LOOK);
  g_assert_cmpint (scene->enlarged_seat, ==, 1);
  g_assert_cmpint (tap (scene, other), ==, SCENE_OUTCOME_LOOK);
  g_assert_cmpint (scene->enlarged_seat, ==, RULES_NO_SEAT);

  tap (scene, other);
  tap (scene, fixture_tile (1, 0));
  g_assert_cmpint (scene->enlarged_seat, ==, RULES_NO_SEAT);
  g_assert_cmpint (tap (scene, other), ==, SCENE_OUTCOME_OTHER_BOARD);
}

static void
test_last_round_counts_bonuses (void)
{
  RulesPosition position = fixture_position (
    "coloured", "*/AABB/-/-/-/-",
    "0:E/-/-/-/-:ABCD./...../...../...../.....:- 0:-/-/-/-/-:A..../E..../D..../C..../B....:-");

  g_assert_cmpint (scene_preview_score (&position, 0), ==, 5 + 2);
  g_assert_cmpint (scene_preview_score (&position, 1), ==, 7);

  position.boards[0] = position.boards[1];
  g_assert_cmpint (scene_preview_score (&position, 1), ==, 0);
}

/* Puzzle 20261227, whose lead changes hands with the bonuses. */
static void
test_bonuses_decide_the_lead (void)
{
  const char *text = "coloured 5 2 2 BBDE/-/-/-/BBCD/- 0,0,0,0,0 8,9,13,10,8 "
                     "24:A/EE/AA/BB/-:.BCDE/.ABCD/....C/.D.../.C.EA:- "
                     "32:E/DD/-/AAAA/EEEE:ABCD./EABC./DEA../.D..B/.....:*";
  RulesPosition position;

  g_assert_cmpint (rules_position_read (text, strlen (text), &position).fault, ==,
                   RULES_POSITION_VALID);
  rules_play (&position, fixture_move ("0B3"));
  rules_play (&position, fixture_move ("4B4"));
  g_assert_cmpint (scene_preview_score (&position, 1), ==, 49);
  g_assert_cmpint (scene_preview_score (&position, 0), ==, 52);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/store/labels-add-up", test_labels_add_up);
  g_test_add_func ("/store/deal-comes-from-the-bag", test_deal_comes_from_the_bag);
  g_test_add_func ("/store/last-move-is-marked", test_last_move_is_marked);
  g_test_add_func ("/store/score-counts-up", test_score_counts_up);
  g_test_add_func ("/store/last-round", test_last_round);
  g_test_add_func ("/store/last-round-by-lost-colour", test_last_round_by_lost_colour);
  g_test_add_func ("/store/each-move-since-yours-is-marked", test_each_move_since_yours_is_marked);
  g_test_add_func ("/store/counts-and-letters", test_counts_and_letters);
  g_test_add_func ("/store/a-tap-enlarges-a-small-board", test_a_tap_enlarges_a_small_board);
  g_test_add_func ("/store/last-round-counts-bonuses", test_last_round_counts_bonuses);
  g_test_add_func ("/store/bonuses-decide-the-lead", test_bonuses_decide_the_lead);

  return g_test_run ();
}
