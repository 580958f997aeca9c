ui_sources = files(
  'ajul-application.c',
  'ajul-compat.c',
  'ajul-recent-files.c',
  'ajul-settings.c',
  'ajul-window.c',
  'dialogs/ajul-about.c',
  'dialogs/ajul-clock-group.c',
  'dialogs/ajul-dialog.c',
  'dialogs/ajul-game-form.c',
  'dialogs/ajul-help.c',
  'dialogs/ajul-ladder.c',
  'dialogs/ajul-library-dialog.c',
  'dialogs/ajul-library-filters.c',
  'dialogs/ajul-library-row.c',
  'dialogs/ajul-message.c',
  'dialogs/ajul-new-game-dialog.c',
  'dialogs/ajul-notes-dialog.c',
  'dialogs/ajul-option-row.c',
  'dialogs/ajul-players-page.c',
  'dialogs/ajul-preferences.c',
  'dialogs/ajul-resign-dialog.c',
  'dialogs/ajul-seat-dialog.c',
  'dialogs/ajul-seat-editor.c',
  'dialogs/ajul-shortcuts-dialog.c',
  'dialogs/ajul-tiles-group.c',
  'game/ajul-climbing.c',
  'game/ajul-clipboard.c',
  'game/ajul-cues.c',
  'game/ajul-ending.c',
  'game/ajul-files.c',
  'game/ajul-games.c',
  'game/ajul-history.c',
  'game/ajul-noting.c',
  'game/ajul-pages.c',
  'game/ajul-primer.c',
  'game/ajul-seats.c',
  'game/ajul-shortcuts.c',
  'widgets/ajul-announcer.c',
  'widgets/ajul-banners.c',
  'widgets/ajul-chart.c',
  'widgets/ajul-combo-row.c',
  'widgets/ajul-emblem.c',
  'widgets/ajul-label.c',
  'widgets/ajul-move-log.c',
  'widgets/ajul-move-picture.c',
  'widgets/ajul-move-row.c',
  'widgets/ajul-result-view.c',
  'widgets/ajul-rule-icon.c',
  'widgets/ajul-rule-rows.c',
  'widgets/ajul-score-sheet.c',
  'widgets/ajul-seat-icon.c',
  'widgets/ajul-side-pane.c',
  'widgets/ajul-split.c',
  'widgets/ajul-status.c',
  'widgets/ajul-tile-icon.c',
  'widgets/ajul-toasts.c',
)

ui_resources = configure_file(
  input: 'ui.gresource.xml.in',
  output: 'ui.gresource.xml',
  configuration: {'APP_PATH': app_path},
)
ui_sources += gnome.compile_resources('ajul-ui-resources', ui_resources, c_name: 'ajul_ui')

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

ui_deps = [gtk_dep, session_dep]

subdir('art')
subdir('table')
subdir('coach')
subdir('net')

# Headers only: a library that is linked whole would be copied in, and then be linked twice.
ui_headers = declare_dependency(dependencies: ui_deps).partial_dependency(
  compile_args: true,
  includes: true,
)
ui_lib = static_library('ajul-ui', ui_sources, dependencies: ui_headers)

# Linked whole, as nothing refers to the objects that register resources.
ui_dep = declare_dependency(link_whole: ui_lib, dependencies: ui_deps)

ajul_program = executable('ajul', 'main.c',
  dependencies: ui_dep,
  install: true,
  install_rpath: rpaths['bindir'],
)
