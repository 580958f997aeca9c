players_dep = declare_dependency(dependencies: game_dep)
