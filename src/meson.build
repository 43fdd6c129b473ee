# Each layer sees only its own headers and those of the layers that it depends on.
subdir('core')
subdir('check')
subdir('runner')
subdir('figure')
subdir('render')
subdir('export')
subdir('cli')
subdir('app')
