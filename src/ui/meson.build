subdir('kit')
subdir('pages')
subdir('shell')
subdir('views')
