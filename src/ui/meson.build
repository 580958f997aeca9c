ui_sources = []
ui_deps = []

subdir('art')
subdir('table')
subdir('coach')
subdir('net')
