ui_sources = files('ajul-window-addin.c')

gtk_macro = 'GDK_VERSION_' + gtk_oldest.underscorify()
adw_macro = 'ADW_VERSION_' + adw_oldest.underscorify()
gtk_dep = declare_dependency(
  dependencies: [
    dependency('gtk4', version: '>=' + gtk_oldest),
    dependency('libadwaita-1', version: '>=' + adw_oldest),
  ],
  compile_args: [
    '-DGDK_VERSION_MIN_REQUIRED=' + gtk_macro,
    '-DGDK_VERSION_MAX_ALLOWED=' + gtk_macro,
    '-DADW_VERSION_MIN_REQUIRED=' + adw_macro,
    '-DADW_VERSION_MAX_ALLOWED=' + adw_macro,
  ],
)

ui_deps = [coach_dep, game_dep, gtk_dep, m_dep, net_dep, players_dep]

subdir('art')
subdir('table')
subdir('coach')
subdir('net')

ui_lib = static_library('ajul-ui', ui_sources, dependencies: ui_deps)

# Linked whole, as nothing refers to the objects that register resources.
ui_dep = declare_dependency(link_whole: ui_lib, dependencies: ui_deps)
