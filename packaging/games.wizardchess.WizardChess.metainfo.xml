<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.wizardchess.WizardChess</id>
  <name>Wizard Chess</name>
  <summary>Chess played by stone statues that fight</summary>
  <developer_name>The Wizard Chess developers</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Play chess in a firelit hall, where stone statues walk to their squares, fight, and shatter.
      Take on a friend or the computer, with the mouse, the keyboard or your voice.
    </p>
    <ul>
      <li>Chess, Xiangqi, Great Chess, Chess960, and variants that you write yourself</li>
      <li>Magic cards, and a board game for one to eight</li>
      <li>Hints, reviews of your games, and films of them</li>
    </ul>
    <p>This is an unofficial fan project.</p>
  </description>
  <launchable type="desktop-id">wizardchess.desktop</launchable>
  <icon type="stock">wizardchess</icon>
  <categories>
    <category>Game</category>
    <category>BoardGame</category>
  </categories>
  <provides>
    <binary>wizardchess</binary>
    <binary>wizardchess-engine</binary>
    <mediatype>application/vnd.chess-pgn</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>voice</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">moderate</content_attribute>
  </content_rating>
</component>
