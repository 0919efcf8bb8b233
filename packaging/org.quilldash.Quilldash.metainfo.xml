<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.quilldash.Quilldash</id>
  <name>Quilldash</name>
  <summary>Run as fast as you type</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Quilldash is an endless runner that is played by typing. Each word makes Quill the porcupine
      jump, roll, loop or fight, at a pace that follows your own speed.
    </p>
    <ul>
      <li>An adventure of 24 levels, and an endless run with bosses</li>
      <li>Lessons that start at the home row and show which finger to use</li>
      <li>Spoken spelling tests, your own lists, and word lists in 24 languages</li>
      <li>Typing tests, a daily run, and charts of your speed and accuracy</li>
      <li>Races on a home or school network, and reports for parents and teachers</li>
    </ul>
  </description>
  <launchable type="desktop-id">quilldash.desktop</launchable>
  <provides>
    <binary>quilldash</binary>
  </provides>
  <requires>
    <control>keyboard</control>
  </requires>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
</component>
