subdir('record')

game_sources = files(
  'ajul-paths.c',
  'ajul-text.c',
)

game_deps = [ajul_dep, gio_dep, rules_dep]
game_lib = static_library('ajul-game', game_sources, record_sources, dependencies: game_deps)
game_dep = declare_dependency(link_with: game_lib, dependencies: game_deps)
