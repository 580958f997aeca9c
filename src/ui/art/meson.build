ui_sources += files('ajul-tile-set.c')
