<ruleset xmlns="http://codenarc.org/ruleset/1.0">
  <ruleset-ref path="rulesets/basic.xml"/>
  <ruleset-ref path="rulesets/exceptions.xml"/>
  <ruleset-ref path="rulesets/groovyism.xml">
    <!-- The DSL has methods named and, or, minus and so on, so that Java can call them too. -->
    <exclude name="ExplicitCallTo*"/>
  </ruleset-ref>
  <ruleset-ref path="rulesets/imports.xml">
    <!-- One star import gives every word of the DSL. -->
    <exclude name="NoWildcardImports"/>
  </ruleset-ref>
  <ruleset-ref path="rulesets/unnecessary.xml">
    <!-- Lines of the DSL are written so as to be valid Java too. -->
    <exclude name="UnnecessaryGString"/>
    <exclude name="UnnecessaryGetter"/>
    <exclude name="UnnecessaryObjectReferences"/>
  </ruleset-ref>
  <ruleset-ref path="rulesets/unused.xml"/>
  <rule class="org.codenarc.rule.formatting.LineLengthRule"/>
  <rule class="org.codenarc.rule.formatting.TrailingWhitespaceRule"/>
  <rule class="org.codenarc.rule.formatting.FileEndsWithoutNewlineRule"/>
  <rule class="org.codenarc.rule.convention.NoTabCharacterRule"/>
  <rule class="org.codenarc.rule.convention.CompileStaticRule">
    <property name="applyToFilesMatching" value=".*/src/main/.*"/>
  </rule>
</ruleset>
