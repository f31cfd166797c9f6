# The icons that a new window shows are also drawn at 16 pixels now, as GTK does with its own. Loading
# the SVG library and drawing them took an eighth of the start-up. Other sizes come from the SVG.
encoder = find_program('gtk4-encode-symbolic-svg')
small_icons = []
entries = ''
foreach name : [
  'activities', 'dice', 'experiment', 'fair', 'guess', 'more', 'odds', 'pair', 'play', 'present',
  'rps', 'warmups',
]
  icon = 'lab-@0@-symbolic'.format(name)
  small_icons += custom_target(
    input: 'scalable/actions' / icon + '.svg',
    output: icon + '.symbolic.png',
    command: [encoder, '--output', '@OUTDIR@', '@INPUT@', '16x16'],
  )
  entries += '<file>@0@.symbolic.png</file>'.format(icon)
endforeach

icon_resources = gnome.compile_resources('icon-resources',
  configure_file(
    input: 'icons.gresource.xml.in',
    output: 'icons.gresource.xml',
    configuration: {'FILES': entries},
  ),
  dependencies: small_icons,
  c_name: 'lab_icons',
)
