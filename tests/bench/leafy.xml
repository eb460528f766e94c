<!-- Over nine tenths of its triangles are leaves. -->
<tree name="Leafy">
  <trunk length="10"/>
  <level count="14" segments="4"/>
  <level count="8" segments="2"><leaves count="120" size="0.25"/></level>
</tree>
