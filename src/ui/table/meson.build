table_sources = files(
  'ajul-table-view.c',
)

ui_sources += table_sources
ui_deps += scene_dep
