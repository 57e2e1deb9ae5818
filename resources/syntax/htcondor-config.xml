<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language>
<language name="HTCondor Configuration" section="Configuration" version="1" kateversion="5.62"
          extensions="condor_config;condor_config.*">
  <highlighting>
    <contexts>
      <context name="Statement" attribute="Normal" lineEndContext="#stay">
        <DetectSpaces/>
        <RegExpr String="#.*" attribute="Comment"/>
        <RegExpr String="(?:if|elif|else|endif)\b(?!\s*=)" insensitive="true" attribute="Control" context="Condition"/>
        <RegExpr String="(?:use|include|error|warning)\b(?=[^=]*:)" insensitive="true" attribute="Control" context="Directive"/>
        <RegExpr String="@=\s*(\w+)" attribute="Control" context="Block"/>
        <IncludeRules context="Macros##ClassAd"/>
        <RegExpr String="[\w.]+" attribute="Knob"/>
        <AnyChar String="=:" attribute="Operator" context="Value"/>
      </context>

      <context name="Value" attribute="Normal" lineEndContext="#pop">
        <RegExpr String="\s*#.*" column="0" attribute="Comment" context="Continued"/>
        <RegExpr String="\\\s*$" attribute="Control" context="Continued"/>
        <IncludeRules context="Expression##ClassAd"/>
      </context>
      <!-- Takes the end of a line, so that the value goes on. A comment line does not end a value either. -->
      <context name="Continued" attribute="Normal" lineEndContext="#pop!NextLine"/>
      <context name="NextLine" attribute="Normal" lineEndContext="#stay" lineEmptyContext="#pop#pop" fallthroughContext="#pop"/>

      <context name="Block" attribute="Normal" lineEndContext="#stay">
        <RegExpr String="@%1\b" dynamic="true" firstNonSpace="true" attribute="Control" context="#pop"/>
        <RegExpr String="#.*" firstNonSpace="true" attribute="Comment"/>
        <RegExpr String="(?:name|requirements|set|evalset|default|evalmacro|copy|rename|delete|transform|if|elif|else|endif)\b(?!\s*=)"
                 insensitive="true" firstNonSpace="true" attribute="Control"/>
        <IncludeRules context="Expression##ClassAd"/>
      </context>

      <context name="Condition" attribute="Normal" lineEndContext="#pop">
        <RegExpr String="(?:defined|version)\b" insensitive="true" attribute="Control"/>
        <IncludeRules context="Expression##ClassAd"/>
      </context>

      <context name="Directive" attribute="Normal" lineEndContext="#pop">
        <IncludeRules context="Macros##ClassAd"/>
        <RegExpr String="\w+(?=[\w\s]*:)" attribute="Knob"/>
      </context>
    </contexts>
    <itemDatas>
      <itemData name="Normal" defStyleNum="dsNormal"/>
      <itemData name="Comment" defStyleNum="dsComment"/>
      <itemData name="Control" defStyleNum="dsControlFlow"/>
      <itemData name="Knob" defStyleNum="dsAttribute"/>
      <itemData name="Operator" defStyleNum="dsOperator"/>
    </itemDatas>
  </highlighting>
  <general>
    <comments>
      <comment name="singleLine" start="#"/>
    </comments>
  </general>
</language>
