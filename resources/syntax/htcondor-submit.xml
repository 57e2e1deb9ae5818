<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language>
<language name="HTCondor Submit" section="Configuration" version="1" kateversion="5.62" extensions="*.sub;*.submit">
  <highlighting>
    <contexts>
      <context name="Statement" attribute="Normal" lineEndContext="#stay">
        <DetectSpaces/>
        <RegExpr String="queue\b(?!\s*=)" insensitive="true" attribute="Control" context="Queue"/>
        <RegExpr String="(?:\+|my\.)\w+" insensitive="true" attribute="Attribute"/>
        <IncludeRules context="Statement##HTCondor Configuration"/>
      </context>

      <context name="Queue" attribute="Normal" lineEndContext="#pop">
        <RegExpr String="(?:in|from|matching|files|dirs)\b" insensitive="true" attribute="Control"/>
        <IncludeRules context="Macros##ClassAd"/>
        <DetectIdentifier/>
        <Int attribute="Number"/>
        <DetectChar char="(" context="Items"/>
      </context>
      <context name="Items" attribute="Item" lineEndContext="#stay">
        <IncludeRules context="Macros##ClassAd"/>
        <DetectChar char=")" attribute="Normal" context="#pop"/>
      </context>
    </contexts>
    <itemDatas>
      <itemData name="Normal" defStyleNum="dsNormal"/>
      <itemData name="Attribute" defStyleNum="dsBuiltIn"/>
      <itemData name="Control" defStyleNum="dsControlFlow"/>
      <itemData name="Item" defStyleNum="dsString"/>
      <itemData name="Number" defStyleNum="dsDecVal"/>
    </itemDatas>
  </highlighting>
  <general>
    <comments>
      <comment name="singleLine" start="#"/>
    </comments>
  </general>
</language>
