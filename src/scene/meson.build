scene_sources = files(
  'input.c',
  'layout-parts.c',
  'layout.c',
  'navigation.c',
  'pairing.c',
  'place.c',
  'preview.c',
  'store.c',
  'trail.c',
)

scene_deps = [game_dep, m_dep]
scene_lib = static_library('ajul-scene', scene_sources, dependencies: scene_deps)
scene_dep = declare_dependency(link_with: scene_lib, dependencies: scene_deps)
