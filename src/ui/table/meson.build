table_sources = files(
  'ajul-overlay.c',
  'ajul-paint-board.c',
  'ajul-paint-sources.c',
  'ajul-paint-tiles.c',
  'ajul-paint.c',
  'ajul-palette.c',
  'ajul-place-widget.c',
  'ajul-stage.c',
  'ajul-table-view-focus.c',
  'ajul-table-view-input.c',
  'ajul-table-view-places.c',
  'ajul-table-view-playback.c',
  'ajul-table-view.c',
  'ajul-table-words.c',
)

ui_sources += table_sources
ui_deps += scene_dep
