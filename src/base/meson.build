base_sources = files('ajul-file.c', 'ajul-paths.c', 'ajul-text.c', 'ajul-work.c')

base_deps = [declare_dependency(include_directories: src_inc), dependency('fribidi'), gio_dep]
base_lib = static_library('ajul-base', base_sources, dependencies: base_deps)
base_dep = declare_dependency(link_with: base_lib, dependencies: base_deps)
