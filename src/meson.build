subdir('core')
subdir('render')
subdir('export')
subdir('cli')
