subdir('art')
subdir('schemas')
