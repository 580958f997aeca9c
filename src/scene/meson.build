scene_dep = declare_dependency(dependencies: game_dep)
