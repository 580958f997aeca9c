ui_sources += files('ajul-net-addin.c')
