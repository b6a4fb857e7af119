<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.gehenna.Gehenna</id>
  <name>Gehenna</name>
  <summary>Play Doom, Freedoom and the maps made for them</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-2.0-or-later</project_license>
  <description>
    <p>
      Gehenna is a fast, software-rendered Doom engine. It plays Doom, Doom II, Final Doom and Freedoom at any
      resolution, and the maps and demos made for Doom, Boom, MBF and MBF21, exact to the tic.
    </p>
    <p>It needs a game's data: Freedoom, which is free, or your own copy of Doom.</p>
  </description>
  <launchable type="desktop-id">org.gehenna.Gehenna.desktop</launchable>
  <provides>
    <binary>gehenna</binary>
    <binary>gehenna-demo</binary>
    <binary>gehenna-wad</binary>
    <mediatype>application/x-doom-wad</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">intense</content_attribute>
    <content_attribute id="violence-bloodshed">intense</content_attribute>
  </content_rating>
  <releases>
    <release version="1.1.0" date="2026-12-31"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
