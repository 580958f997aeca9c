subdir('master')
