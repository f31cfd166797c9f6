<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-chancelab">
    <comment>Chance Lab lesson</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.chancelab"/>
  </mime-type>
</mime-info>
