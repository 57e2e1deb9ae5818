<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.matchbook.Matchbook</id>
  <name>Matchbook</name>
  <summary>See what HTCondor policy will do, and why</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      Matchbook is an editor for the policy of an HTCondor pool. While you type, it shows the value of each expression
      for a job and across the pool, the mistakes in it, which slot wins, and who gets what share.
    </p>
    <p>It works on HTCondor's own files and on dumps of a pool, and needs no HTCondor to run.</p>
  </description>
  <launchable type="desktop-id">matchbook.desktop</launchable>
  <provides>
    <binary>matchbook</binary>
    <binary>matchbook-cli</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
