ajul_draw_svg = executable('ajul-draw-svg', 'draw-svg.c',
  dependencies: [dependency('librsvg-2.0', version: '>= 2.52'), gio_unix_dep],
  include_directories: src_inc,
  install: true,
  install_dir: get_option('libexecdir'),
)

art_deps = [
  dependency('gstreamer-1.0'),
  dependency('gtk4', version: '>=' + gtk_oldest),
  game_dep,
  m_dep,
]

art_lib = static_library('ajul-art',
  'ajul-emblems.c',
  'ajul-glaze.c',
  'ajul-motifs.c',
  'ajul-seat-style.c',
  'ajul-sounds.c',
  'ajul-tile-folder.c',
  'ajul-tile-image.c',
  'ajul-tile-library.c',
  'ajul-tile-set.c',
  dependencies: art_deps,
)

# Nothing refers to the resources by name, so the linker would otherwise drop them.
art_resources_lib = static_library('ajul-art-resources', art_resources, dependencies: gio_dep)

art_dep = declare_dependency(
  link_with: art_lib,
  link_whole: art_resources_lib,
  dependencies: art_deps,
)

ui_deps += art_dep
