rules_dep = declare_dependency(include_directories: src_inc)
