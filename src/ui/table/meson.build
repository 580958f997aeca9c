table_sources = files(
  'ajul-animator.c',
  'ajul-canvas.c',
  'ajul-confetti.c',
  'ajul-draw-variants.c',
  'ajul-overlay.c',
  'ajul-paint-board.c',
  'ajul-paint-discs.c',
  'ajul-paint-header.c',
  'ajul-paint-sources.c',
  'ajul-paint-tiles.c',
  'ajul-paint.c',
  'ajul-palette.c',
  'ajul-place-widget.c',
  'ajul-places.c',
  'ajul-stage.c',
  'ajul-table-focus.c',
  'ajul-table-input.c',
  'ajul-table-view.c',
  'ajul-table-words.c',
)

ui_sources += table_sources
ui_deps += scene_dep
