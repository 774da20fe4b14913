<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.regwatch.regwatch</id>
  <name>regwatch</name>
  <summary>Watch values that expire unless their devices refresh them</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>
      Devices publish named JSON registers over HTTP, and each register expires unless it is refreshed within
      its time to live. regwatch serves those registers, announces every expiry with the last value, and shows
      a live table with countdown bars, charts and the devices that have gone missing.
    </p>
  </description>
  <launchable type="desktop-id">regwatch.desktop</launchable>
  <provides>
    <binary>regwatch</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
