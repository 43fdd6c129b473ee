# Each layer sees only its own headers and those of the layers before it.
subdir('core')
subdir('check')
subdir('render')
subdir('export')
subdir('cli')
subdir('app')
