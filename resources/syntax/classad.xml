<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language>
<language name="ClassAd" section="Scientific" version="1" kateversion="5.62" priority="1"
          extensions="machines.ads;status.ads;jobs.ads;queue.ads;userprio.ads;history.ads;*.classad">
  <highlighting>
    <list name="constants">
      <item>true</item>
      <item>false</item>
      <item>undefined</item>
      <item>error</item>
    </list>
    <list name="operators">
      <item>is</item>
      <item>isnt</item>
    </list>
    <contexts>
      <context name="Ads" attribute="Normal" lineEndContext="#stay">
        <RegExpr String="#.*" attribute="Comment" firstNonSpace="true"/>
        <RegExpr String="[A-Za-z_]\w*(?=\s*=(?![=?!]))" attribute="Attribute" firstNonSpace="true"/>
        <IncludeRules context="Expression"/>
      </context>

      <!-- The configuration and submit languages include this context. -->
      <context name="Expression" attribute="Normal" lineEndContext="#stay">
        <DetectSpaces/>
        <IncludeRules context="Macros"/>
        <RegExpr String="&quot;(?:[^&quot;\\]|\\.)*&quot;" context="OpenString" lookAhead="true"/>
        <RegExpr String="(?:my|target|parent)(?=\s*\.)" insensitive="true" attribute="Scope"/>
        <keyword String="constants" attribute="Constant"/>
        <keyword String="operators" attribute="Keyword"/>
        <RegExpr String="[A-Za-z_]\w*(?=\s*\()" attribute="Function"/>
        <DetectIdentifier/>
        <RegExpr String="(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?" attribute="Number"/>
        <AnyChar String="+-*/%&lt;&gt;=!?:&amp;|^~" attribute="Operator"/>
      </context>

      <context name="OpenString" attribute="String" lineEndContext="#pop">
        <DetectChar char="&quot;" context="#pop!String"/>
      </context>
      <context name="String" attribute="String" lineEndContext="#pop">
        <IncludeRules context="Macros"/>
        <RegExpr String="\\." attribute="Escape"/>
        <DetectChar char="&quot;" context="#pop"/>
      </context>

      <context name="Macros" attribute="Normal" lineEndContext="#stay">
        <RegExpr String="\$\$?[A-Za-z_]*(\((?:[^()]++|(?1))*+\))" attribute="Macro"/>
      </context>
    </contexts>
    <itemDatas>
      <itemData name="Normal" defStyleNum="dsNormal"/>
      <itemData name="Attribute" defStyleNum="dsAttribute"/>
      <itemData name="Comment" defStyleNum="dsComment"/>
      <itemData name="Constant" defStyleNum="dsConstant"/>
      <itemData name="Escape" defStyleNum="dsSpecialChar"/>
      <itemData name="Function" defStyleNum="dsFunction"/>
      <itemData name="Keyword" defStyleNum="dsKeyword"/>
      <itemData name="Macro" defStyleNum="dsPreprocessor"/>
      <itemData name="Number" defStyleNum="dsDecVal"/>
      <itemData name="Operator" defStyleNum="dsOperator"/>
      <itemData name="Scope" defStyleNum="dsBuiltIn"/>
      <itemData name="String" defStyleNum="dsString"/>
    </itemDatas>
  </highlighting>
  <general>
    <comments>
      <comment name="singleLine" start="#"/>
    </comments>
    <keywords casesensitive="false"/>
  </general>
</language>
