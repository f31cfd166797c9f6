<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="org.chancelab.ChanceLab" path="/org/chancelab/ChanceLab/">
    <key name="window-width" type="i">
      <default>1200</default>
      <summary>The window's width</summary>
    </key>
    <key name="window-height" type="i">
      <default>760</default>
      <summary>The window's height</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
    <key name="page" type="s">
      <default>'dice'</default>
      <summary>The page that was shown last, as --page names it</summary>
    </key>
    <key name="zoom" type="i">
      <range min="100" max="200"/>
      <default>100</default>
      <summary>The size of text, dice and charts, in percent</summary>
    </key>
    <key name="color-scheme" type="s">
      <choices>
        <choice value="system"/>
        <choice value="light"/>
        <choice value="dark"/>
      </choices>
      <default>'system'</default>
      <summary>Whether the window is light or dark, or follows the desktop</summary>
    </key>
    <key name="language" type="s">
      <default>''</default>
      <summary>The window's language code, or empty for the system's language</summary>
    </key>
    <key name="paper" type="s">
      <default>''</default>
      <summary>The paper of worksheets, such as iso_a4, or empty for that of the country</summary>
    </key>
    <key name="recent-expressions" type="as">
      <default>[]</default>
      <summary>The dice expressions that were used last, the latest first</summary>
    </key>
    <key name="recent-lessons" type="as">
      <default>[]</default>
      <summary>The URIs of the lesson files that were used last, the latest first</summary>
    </key>
    <key name="saved-expressions" type="a(ss)">
      <default>[]</default>
      <summary>Names, each with the dice expression that was saved under it</summary>
    </key>
    <key name="dice-setup" type="s">
      <default>''</default>
      <summary>What the Dice page is set to, as a key file</summary>
    </key>
    <key name="pair-setup" type="s">
      <default>''</default>
      <summary>What the Pair page is set to, as a key file</summary>
    </key>
    <key name="experiment-setup" type="s">
      <default>''</default>
      <summary>What the Experiment page is set to, as a key file</summary>
    </key>
    <key name="own-bag" type="s">
      <default>''</default>
      <summary>The bag that the user last filled on the Experiment page</summary>
    </key>
    <key name="odds-setup" type="s">
      <default>''</default>
      <summary>What the Odds page is set to, as a key file</summary>
    </key>
  </schema>
</schemalist>
