<!-- The order of a page of the API reference: a header's opening comment comes first. -->
<doxygenlayout version="1.0">
  <navindex>
    <tab type="mainpage" visible="yes" title="Headers"/>
    <tab type="classindex" visible="yes" title="Structs"/>
    <tab type="globals" visible="yes" title="All names"/>
  </navindex>
  <class>
    <detaileddescription title=" "/>
    <includes visible="yes"/>
    <memberdecl><publicattributes title="Members"/></memberdecl>
    <memberdef><variables title="Members in full"/></memberdef>
  </class>
  <file>
    <detaileddescription title=" "/>
    <sourcelink visible="yes"/>
    <memberdecl>
      <classes visible="yes" title="Structs"/>
      <functions title="Functions"/>
      <defines title="Macros"/>
      <enums title="Enums"/>
      <typedefs title="Types"/>
      <variables title="Constants"/>
      <membergroups visible="yes"/>
    </memberdecl>
    <memberdef>
      <functions title="Functions in full"/>
      <defines title="Macros in full"/>
      <enums title="Enums in full"/>
      <typedefs title="Types in full"/>
      <variables title="Constants in full"/>
    </memberdef>
  </file>
</doxygenlayout>
