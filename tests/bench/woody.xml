<!-- Bark alone, with many sides. -->
<tree name="Woody">
  <mesh edge_length="0.02" min_sides="6"/>
  <trunk length="12" radius="0.4" segments="24"/>
  <level count="18" segments="12"/>
  <level count="10" segments="6"/>
</tree>
