subdir('core')
subdir('render')
subdir('export')
