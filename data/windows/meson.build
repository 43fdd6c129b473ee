# Each program carries an icon, its version and a manifest.
icon_pictures = []
foreach size : ['16', '24', '32', '48', '64', '256']
  icon_pictures += custom_target(
    input: '../icons/snail.svg',
    output: f'snail-@size@.png',
    command: ['rsvg-convert', '--width', size, '--height', size, '--output', '@OUTPUT@', '@INPUT@'],
  )
endforeach

icon = custom_target(input: icon_pictures, output: 'snail.ico', command: ['icotool', '--create', '--output', '@OUTPUT@', '@INPUT@'])

foreach name, description : {'snail': 'Snail', 'snail-cli': 'Snail command line'}
  script = configure_file(
    input: 'snail.rc.in',
    output: name + '.rc',
    configuration: {
      'DESCRIPTION': description,
      'NAME': name,
      'NUMBERS': meson.project_version().replace('.', ','),
      'VERSION': meson.project_version(),
    },
  )
  program_resources += {
    name: import('windows').compile_resources(
      script,
      depends: icon,
      depend_files: 'snail.manifest',
      include_directories: include_directories('.'),
    ),
  }
endforeach
