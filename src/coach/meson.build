coach_dep = declare_dependency(dependencies: players_dep)
