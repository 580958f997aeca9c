ui_sources += files('ajul-coach-addin.c')
