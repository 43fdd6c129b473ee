subdir('core')
subdir('render')
