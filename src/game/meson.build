game_sources = files(
  'ajul-actions.c',
  'ajul-actor.c',
  'ajul-clock.c',
  'ajul-cursor.c',
  'ajul-dealer.c',
  'ajul-disc-words.c',
  'ajul-game.c',
  'ajul-human-seat.c',
  'ajul-mail.c',
  'ajul-marks.c',
  'ajul-narrator-colours.c',
  'ajul-narrator-result.c',
  'ajul-narrator-you.c',
  'ajul-narrator.c',
  'ajul-node.c',
  'ajul-notes.c',
  'ajul-playback.c',
  'ajul-record.c',
  'ajul-remark.c',
  'ajul-runtime.c',
  'ajul-seat.c',
  'ajul-snapshot.c',
  'ajul-stand-in.c',
  'ajul-tally.c',
  'ajul-wall-words.c',
)

game_deps = [ajul_dep, base_dep, rules_dep]
game_lib = static_library('ajul-game', game_sources, dependencies: game_deps)
game_dep = declare_dependency(link_with: game_lib, dependencies: game_deps)
