<!-- An oak of about 5,000 triangles, over a third of them in single-quad leaves. -->
<tree name="Oak, 5k">
  <mesh edge_length="0.25" max_sides="12"/>
  <envelope bottom="2.2" top="16" width="15.5" profile="0:0.7 0.25:1 0.65:0.85 0.9:0.5 1:0.2"/>
  <trunk length="14" radius="0.44" segments="10" noise="16" base_forks="1" fork_depth="1"/>
  <level count="11" angle="68" length_ratio="0.55" segments="5" noise="34"/>
  <level count="7" length_ratio="0.42" segments="3" noise="32" prune="0.6">
    <leaves count="6" size="1.4"/>
  </level>
</tree>
