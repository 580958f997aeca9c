subdir('record')

game_sources = files(
  'ajul-action-player.c',
  'ajul-actions.c',
  'ajul-actor.c',
  'ajul-clock.c',
  'ajul-dealer.c',
  'ajul-game.c',
  'ajul-human-seat.c',
  'ajul-narrator-colours.c',
  'ajul-narrator.c',
  'ajul-node.c',
  'ajul-paths.c',
  'ajul-record.c',
  'ajul-snapshot.c',
  'ajul-stand-in.c',
  'ajul-table-mirror.c',
  'ajul-table-tick.c',
  'ajul-table-travel.c',
  'ajul-table-turn.c',
  'ajul-table.c',
  'ajul-text.c',
)

game_deps = [ajul_dep, dependency('fribidi'), gio_dep, rules_dep]
game_lib = static_library('ajul-game', game_sources, record_sources, dependencies: game_deps)
game_dep = declare_dependency(link_with: game_lib, dependencies: game_deps)
